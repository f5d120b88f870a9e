// A result in a few words, as one who played in it sees it.

import type { MatchOver } from "../../generated/protocol";
import { verdictOf } from "../../shell/verdict";

interface OwnSide {
  rivals: string;
  verdict: string;
  details: string[];
}

export function ownSide(result: MatchOver, me: string): OwnSide {
  const { players, scores } = result;
  const isMe = ({ player }: { player: string }): boolean => player === me;
  const last = players.findIndex(isMe);
  const seat = last < 0 ? players.findIndex(({ earlier }) => earlier.some(isMe)) : last;
  const own = players[seat];
  const rival = own && players.length === 2 ? players[1 - seat] : undefined;
  const scored = rival && scores.some((score) => score > 0);
  const score = scored ? `${scores[seat]} – ${scores[1 - seat]}` : "";
  const share = (last < 0 ? own?.earlier.find(isMe) : own)?.played_pct ?? 100;
  const details = [
    share < 100 && `you played ${share}%`,
    rival?.left_by && `opponent ${rival.left_by}`,
  ];
  return {
    rivals: rival?.name ?? `${players.length - 1} others`,
    verdict: last < 0 ? "Seat passed on" : verdictOf(result, seat, score),
    details: details.filter((detail) => typeof detail === "string"),
  };
}
