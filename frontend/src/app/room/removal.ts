// What removing someone would do, by the server's rule for who may win.

import type { EventState, MatchPlayer, Member, RoomState } from "../../generated/protocol";
import { isPlaying } from "../../session/people";
import { removalCost } from "../event/costs";

export function removalText(room: RoomState, member: Member, event?: EventState | null): string {
  const others = othersAtTable(room, member, event);
  return [
    others && effectOnMatch(room, others),
    event && removalCost(event, member.player, room.host),
    !member.bot &&
      (room.club
        ? "They stay out of the club until an owner lets them back in."
        : "They stay out until you let them back in."),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Whether the member's team would still be in their match without them. */
export function teamPlaysOn(room: RoomState, member: Member): boolean {
  const rest = othersAtTable(room, member) ?? [];
  const hasMate = member.team !== null && rest.some(({ team }) => team === member.team);
  return hasMate && rest.some(({ bot }) => !bot);
}

type Seated = Pick<MatchPlayer, "player" | "bot" | "team"> & { seat: number };

/** Those who would play on. Null if the member is in no match. */
function othersAtTable(
  room: RoomState,
  member: Member,
  event?: EventState | null,
): Seated[] | null {
  if (isPlaying(room, member)) {
    return (room.match?.players ?? [])
      .map((player, seat) => ({ ...player, seat }))
      .filter(({ seat }) => seat !== member.seat && !room.match?.quit.includes(seat));
  }
  const table = event?.tables.find(({ players }) => players.includes(member.player));
  if (!table || table.table === room.table) return null;
  const isBot = (id: string): boolean =>
    room.members.some(({ player, bot }) => bot && player === id);
  return table.players
    .map((player, seat) => ({
      player,
      seat,
      team: table.teams?.[seat] ?? null,
      bot: isBot(player),
    }))
    .filter(({ player }) => player !== member.player);
}

function effectOnMatch(room: RoomState, rest: Seated[]): string {
  const sides = new Set(rest.map(({ team, seat }) => team ?? seat)).size;
  const hostPlays = rest.some(({ player }) => player === room.host);
  if (sides === 1 && !hostPlays) {
    return "The match ends. Whoever is left wins, unless they are behind: then nobody does.";
  }
  if (sides <= 1 || rest.every(({ bot }) => bot)) return "The match ends, and nobody wins it.";
  const cost = hostPlays ? " You give up any win in this match." : "";
  return `A bot plays their seat on, and it cannot win.${cost}`;
}
