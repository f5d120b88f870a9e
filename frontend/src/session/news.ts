// Who came and went, as quiet lines among the chat.

import type { ChatLine, Member } from "../generated/protocol";
import type { Person } from "./marks";

/** What follows the name, for each kind of `NOTICE` that makes a line. */
const WORDS = new Map([
  ["joined", "joined"],
  ["left", "left"],
  ["gone", "has been away for a minute"],
  ["removed", "was removed"],
  ["host", "is now the host"],
  ["asked", "asked the host to start"],
]);

const MOST_KEPT = 50;
/** So that a crowd's coming and going does not push the talk out of sight. */
const MOST_IN_A_ROW = 5;

export interface NewsLine extends Person {
  key: string;
  words: string;
  /** The id of the chat line that it follows. */
  after: number;
}

let made = 0;

export function withNews(
  news: NewsLine[],
  kind: string,
  { player, name }: Person,
  chat: ChatLine[],
): NewsLine[] {
  const words = WORDS.get(kind);
  if (!words) return news;
  const after = chat.at(-1)?.id ?? -1;
  const row = [
    ...news.filter((line) => line.after === after),
    { key: `news ${made++}`, player, name, words, after },
  ];
  const earlier = news.filter((line) => line.after !== after);
  return [...earlier, ...row.slice(-MOST_IN_A_ROW)].slice(-MOST_KEPT);
}

/** People join under a made-up name, and only then choose their own. */
export function renamed(news: NewsLine[], members: Member[]): NewsLine[] {
  const names = new Map(members.map(({ player, name }) => [player, name]));
  return news.map((line) => ({ ...line, name: names.get(line.player) ?? line.name }));
}

export function interleaved(chat: ChatLine[], news: NewsLine[]): (ChatLine | NewsLine)[] {
  const place = (line: ChatLine | NewsLine): number => ("id" in line ? line.id : line.after);
  return [...chat, ...news].sort((a, b) => place(a) - place(b));
}
