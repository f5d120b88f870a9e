import type { Format, FormatSettings, RoomState } from "../../generated/protocol";
import { hasFormat } from "../../session/people";
import type { EventProps } from "./props";

/** 0 without teams. Before an event `room.teams` is of the entrants, so only the options tell. */
export function teamsAtTable({ options }: RoomState): number {
  return Number(options.team_size) > 1 ? 2 : Number(options.teams ?? 0);
}

/** The server gives what is left out its default, so the rest is sent again. */
export function change({ visit, room }: EventProps, changes: Partial<FormatSettings>): void {
  const { table_size, ...settings } = { ...room.format, ...changes };
  // Whoever asked for teams wants at least two on each.
  const least = hasFormat(room) ? 0 : Math.min(room.max_seats, 2 * teamsAtTable(room));
  const size = isSized(room, settings.format) && { table_size: Math.max(least, table_size) };
  visit.send({ type: "SET_FORMAT", ...settings, ...size });
}

export function isSized(room: RoomState, format: Format): boolean {
  return format === "round_robin" ? teamsAtTable(room) > 0 : format !== "single";
}
