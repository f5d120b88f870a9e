// Which match is on screen, as the server's messages change it.

import type { MatchOver, MatchPlayer, Member, RoomState } from "../generated/protocol";
import { isPlaying } from "./people";

/** What a server means when it names no version. */
export const FIRST_RULES = 1;

/** The match on screen. It stays there after its end, with the result. */
export interface ShownMatch {
  id: string;
  game: string;
  /** The version of the game's rules that it is played by. */
  rulesVersion: number;
  players: MatchPlayer[];
  /** Null for a spectator, and for one who has resigned while the others play on. */
  seat: number | null;
  running: boolean;
  /** When a paused duel is forfeit, as a `performance.now()` value. */
  forfeitAtMs: number | null;
  result: MatchOver | null;
  /** The id of the event that it is part of. */
  event?: string | null;
}

export function afterRoom(
  shown: ShownMatch | null,
  room: RoomState,
  me: Member | undefined,
  arriving: boolean,
): ShownMatch | null {
  const { match, game } = room;
  if (!match) {
    // If the match ended while this page was away, its result follows if the server still has it.
    if (shown?.game !== game || (arriving && !shown.result)) return null;
    // A watcher has left its table, or an event has begun since its result.
    if (room.event && (!shown.result || shown.event !== room.event)) return null;
    return shown.running ? { ...shown, running: false, forfeitAtMs: null } : shown;
  }
  if (shown?.id === match.id && shown.result) return shown;
  return {
    id: match.id,
    game,
    rulesVersion: match.rules_version ?? FIRST_RULES,
    players: match.players,
    seat: me && isPlaying(room, me) ? me.seat : null,
    running: true,
    forfeitAtMs: match.forfeit_in_ms === null ? null : performance.now() + match.forfeit_in_ms,
    result: null,
    event: room.event,
  };
}

export function afterResult(
  shown: ShownMatch | null,
  result: MatchOver,
  room: RoomState,
  me: Member | undefined,
): ShownMatch | null {
  const { match: id, game, players } = result;
  if (shown?.running && shown.id !== id) return shown;
  const place = players.findIndex(({ player }) => player === me?.player);
  const seat = place < 0 ? null : place;
  // A match that this page never saw running has no picture, so any version will do.
  const rulesVersion = shown?.id === id ? shown.rulesVersion : FIRST_RULES;
  const { event } = room;
  return {
    id,
    game,
    rulesVersion,
    players,
    seat,
    running: false,
    forfeitAtMs: null,
    result,
    event,
  };
}
