// A result in a few words, as one who played in it sees it.

import type { MatchOver } from "../../generated/protocol";
import { teamName } from "../../kit/ui/team";
import { playersOf, sidesIn, verdictOf } from "../../shell/verdict";
import { list, t } from "../../words/say";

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
  const sides = sidesIn(result);
  const others = sides.filter(({ seats }) => !seats.includes(seat));
  const [rivalSide] = own && sides.length === 2 ? others : [];
  const [rival, ...mates] = rivalSide ? playersOf(result, rivalSide) : [];
  const scored = rivalSide && scores.some((score) => score > 0);
  const score = scored ? `${scores[seat]} – ${rivalSide.score}` : "";
  const team = own?.team ?? null;
  const crowd = t(team === null ? "recent-others" : "recent-other-teams", { count: others.length });
  const mateNames =
    mates.length > 1
      ? [t("outcome-others", { count: mates.length })]
      : mates.map(({ name }) => name);
  const share = (last < 0 ? own?.earlier.find(isMe) : own)?.played_pct ?? 100;
  const details = [
    team !== null && t("recent-on-team", { team: teamName(team) }),
    share < 100 && t("recent-own-share", { percent: share }),
    mates.length === 0 && rival?.left_by && t(`recent-rival-${rival.left_by}`),
  ];
  return {
    rivals: rival ? list([rival.name, ...mateNames]) : crowd,
    verdict: last < 0 ? t("recent-passed-on") : verdictOf(result, seat, score),
    details: details.filter((detail) => typeof detail === "string"),
  };
}
