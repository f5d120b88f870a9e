// What removing someone would do, by the server's rule for who may win.

import type { EventState, MatchPlayer, Member, RoomState } from "../../generated/protocol";
import { isPlaying } from "../../session/people";
import { t } from "../../words/say";
import { removalCost } from "../event/costs";

export function removalText(room: RoomState, member: Member, event?: EventState | null): string {
  const others = othersAtTable(room, member, event);
  return [
    others && effectOnMatch(room, others),
    event && removalCost(event, member.player, room.host),
    !member.bot && (room.club ? t("ask-remove-club") : t("ask-remove-room")),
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
    return t("ask-remove-decides");
  }
  if (sides <= 1 || rest.every(({ bot }) => bot)) return t("ask-remove-ends");
  return hostPlays ? `${t("ask-remove-bot")} ${t("ask-remove-no-win")}` : t("ask-remove-bot");
}
