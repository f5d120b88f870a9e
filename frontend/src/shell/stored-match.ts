// A finished match, as the public routes give it.

import type { Match } from "../generated/api";
import type { LeftBy, MatchOver, MatchPlayer } from "../generated/protocol";
import { at } from "../net/site";
import { date } from "../words/say";

export type StoredMatch = Match;

/** What the record of an older server lacks. */
interface SeatRecord {
  left_by?: LeftBy | null;
  earlier?: { id: string; name: string; played_pct: number }[];
  played_pct?: number;
  stand_in_pct?: number;
}

/** As the room announced it. */
export function resultOf({ id, game, reason, players }: StoredMatch): MatchOver {
  const bySeat = [...players].sort((a, b) => a.seat - b.seat);
  return {
    match: id,
    game,
    reason,
    players: bySeat.map(playerOf),
    scores: bySeat.map(({ score }) => score),
    winners: bySeat.filter(({ won }) => won).map(({ seat }) => seat),
    stored: true,
  };
}

function playerOf(stored: Match["players"][number] & SeatRecord): MatchPlayer {
  const { id, name, bot, team, left_by = null, played_pct = 100, stand_in_pct = 0 } = stored;
  const earlier = (stored.earlier ?? []).map(({ id, ...holder }) => ({ player: id, ...holder }));
  const { program } = stored;
  return { player: id, name, bot, program, team, left_by, earlier, played_pct, stand_in_pct };
}

export function endedAt({ ended_at }: StoredMatch): string {
  return date(ended_at, { dateStyle: "medium", timeStyle: "short" });
}

export function replayPath(match: string): string {
  return at(`/replay/${encodeURIComponent(match)}`);
}
