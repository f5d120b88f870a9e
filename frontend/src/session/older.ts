// Fills in what an older server, met during a deploy, or an older page's storage leaves out.

import type { MatchPlayer, RoomState } from "../generated/protocol";

const PLAYED_ALONE = { left_by: null, earlier: [], played_pct: 100, stand_in_pct: 0 };

export function wholeRoom(room: RoomState): RoomState {
  return { ...room, removed: room.removed ?? [], match: room.match && wholeSeats(room.match) };
}

export function wholeSeats<Match extends { players: MatchPlayer[] }>(match: Match): Match {
  return { ...match, players: match.players.map((player) => ({ ...PLAYED_ALONE, ...player })) };
}
