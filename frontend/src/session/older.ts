// Fills in what an older server, met during a deploy, or an older page's storage leaves out.

import type { FormatSettings, MatchPlayer, RoomState } from "../generated/protocol";

const PLAYED_ALONE = { left_by: null, earlier: [], played_pct: 100, stand_in_pct: 0 };
const ONE_TABLE: FormatSettings = {
  format: "single",
  minutes: 20,
  table_size: 2,
  break_seconds: 10,
};

export function wholeRoom(room: RoomState): RoomState {
  return {
    ...room,
    removed: room.removed ?? [],
    match: room.match && wholeSeats(room.match),
    format: room.format ?? ONE_TABLE,
    event: room.event ?? null,
    club: room.club ?? null,
    screens: room.screens ?? [],
  };
}

export function wholeSeats<Match extends { players: MatchPlayer[] }>(match: Match): Match {
  return { ...match, players: match.players.map((player) => ({ ...PLAYED_ALONE, ...player })) };
}
