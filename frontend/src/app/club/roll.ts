// Everyone who belongs to a club. The room knows their roles sooner than the database does.

import type { RoomState } from "../../generated/protocol";
import type { Person } from "../../session/marks";
import { isOwner } from "../../session/people";

export interface ClubMember extends Person {
  role: "owner" | "member" | "barred";
  here: boolean;
}

/** By name alone, so that no row moves when its button is pressed. */
export function rollOf(stored: Person[], room: RoomState): ClubMember[] {
  const present = room.members.filter(({ bot }) => !bot);
  const names = new Map([...stored, ...room.removed, ...present].map((it) => [it.player, it.name]));
  const member = ([player, name]: [string, string]): ClubMember => {
    const isBarred = room.removed.some((one) => one.player === player);
    const role = isOwner(room, player) ? "owner" : isBarred ? "barred" : "member";
    const here = present.some((one) => one.player === player && one.connected);
    return { player, name, role, here };
  };
  return [...names]
    .map(member)
    .sort((a, b) => a.name.localeCompare(b.name) || a.player.localeCompare(b.player));
}
