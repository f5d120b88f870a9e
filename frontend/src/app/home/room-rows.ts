// The rows of the list of open rooms. A room keeps its row, so that no press falls on another's.

import type { OpenRoom } from "../../generated/protocol";

export interface RoomRow extends OpenRoom {
  /** No longer listed. It holds the row until another room takes it. */
  gone: boolean;
}

/** New rooms take rows that were already shown as gone, and then new ones, up to `most`. */
export function nextRows(rows: RoomRow[], listed: OpenRoom[], most: number): RoomRow[] {
  const unshown = listed.filter(({ room }) => !rows.some((row) => row.room === room));
  const waiting = mixed(unshown).map((room) => ({ ...room, gone: false }));
  const kept = rows.map((row) => {
    const now = listed.find(({ room }) => room === row.room);
    if (now) return { ...now, gone: false };
    return (row.gone && waiting.shift()) || { ...row, gone: true };
  });
  if (listed.length === 0 && rows.every(({ gone }) => gone)) return [];
  return [...kept, ...waiting].slice(0, most);
}

/** Those with a free seat first, and the games in turn, so that the first few show them all. */
function mixed(rooms: OpenRoom[]): OpenRoom[] {
  const full = ({ free_seats }: OpenRoom): number => Number(free_seats === 0);
  const turn = (room: OpenRoom): number =>
    rooms.filter(({ game }) => game === room.game).indexOf(room);
  const turns = new Map(rooms.map((room) => [room, turn(room)]));
  return [...rooms].sort((a, b) => full(a) - full(b) || (turns.get(a) ?? 0) - (turns.get(b) ?? 0));
}
