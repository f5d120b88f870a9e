// Who came and went, as quiet lines among the chat.

import type { ChatLine, Member } from "../generated/protocol";
import { hasWords } from "../words/say";
import type { Person } from "./marks";

const MOST_KEPT = 50;
/** So that a crowd's coming and going does not push the talk out of sight. */
const MOST_IN_A_ROW = 5;

export interface NewsLine extends Person {
  key: string;
  /** That of its `NOTICE`, which names its message. */
  kind: string;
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
  if (!hasWords(`news-${kind}`)) return news;
  const after = chat.at(-1)?.id ?? -1;
  const row = [
    ...news.filter((line) => line.after === after),
    { key: `news ${made++}`, player, name, kind, after },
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
