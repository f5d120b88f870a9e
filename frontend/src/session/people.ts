// What the room's state says about its people.

import type { LeftBy, MatchPlayer, Member, RoomState } from "../generated/protocol";
import { t } from "../words/say";
import type { Person } from "./marks";

export type SeatState = LeftBy | "stand_in" | "bot" | "away" | "gone";

export function ownExit(exit: LeftBy): string {
  return t(`own-exit-${exit}`);
}

/** A tag for beside a name. */
export function stateName(state: SeatState | "program"): string {
  return t(`standing-as-${state}`);
}

/** How a seat came to be out of the running match. */
export function exitOf({ match }: RoomState, seat: number): LeftBy | null {
  return match?.quit.includes(seat) ? (match.players[seat]?.left_by ?? "resigned") : null;
}

/** Null for a person who is here and plays. */
export function seatState(room: RoomState, seat: number, player: Person): SeatState | null {
  const exit = exitOf(room, seat);
  if (exit) return exit;
  if (room.match?.stand_ins.includes(seat)) return "stand_in";
  if (player.bot) return "bot";
  const member = memberOf(room, player.player);
  return member ? absenceOf(member) : null;
}

export function absenceOf(member: Member): "away" | "gone" | null {
  if (!isAway(member)) return null;
  return member.gone ? "gone" : "away";
}

/** Everyone who has held one of these seats. */
export function holders(players: MatchPlayer[]): Person[] {
  return players.flatMap((player) => [player, ...player.earlier]);
}

function memberOf(room: RoomState, player: string | undefined): Member | undefined {
  return room.members.find((member) => member.player === player);
}

export function isOwner({ club }: RoomState, player: string | undefined): boolean {
  return !!club?.owners.some((owner) => owner === player);
}

export function isAway({ bot, connected }: Member): boolean {
  return !bot && !connected;
}

export function hasResigned(room: RoomState, { seat }: Member): boolean {
  return seat !== null && !!room.match?.quit.includes(seat);
}

/** Whether the member has a match to lose by leaving. */
export function isPlaying(room: RoomState, member: Member | undefined): boolean {
  return !!room.match && !!member && member.seat !== null && !hasResigned(room, member);
}

/** In seat order. */
export function seated(room: RoomState): Member[] {
  return room.members
    .filter(({ seat }) => seat !== null)
    .sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0));
}

/** The next one first. */
export function queued(room: RoomState): Member[] {
  return room.queue.flatMap((player) => memberOf(room, player) ?? []);
}

/** Whether the host has picked a format with many tables. */
export function hasFormat(room: RoomState): boolean {
  return room.format.format !== "single";
}

/** Whether they have a seat or a place in the queue. */
export function wantsToPlay(room: RoomState, { seat, player }: Member): boolean {
  return seat !== null || room.queue.includes(player);
}

/** Those who would enter an event that started now. */
export function signUps(room: RoomState): Member[] {
  return room.members.filter((member) => wantsToPlay(room, member) && !isAway(member));
}

/** How many entrants an event that started now would have. A team that stays together is one. */
export function entrantCount(room: RoomState): number {
  const players = signUps(room);
  if (!room.teams) return players.length;
  const picked = new Set(players.flatMap(({ team }) => team ?? []));
  return Math.max(picked.size, Math.ceil(players.length / room.teams.size));
}

/** How many more players it takes to start a match, or entrants to start an event. */
export function missingPlayers(room: RoomState): number {
  const missing = hasFormat(room)
    ? Math.max(2, room.teams ? 0 : room.min_seats) - entrantCount(room)
    : room.min_seats - seated(room).length;
  return Math.max(0, missing);
}

/** Those who chose to watch. */
export function onlookers(room: RoomState): Member[] {
  return room.members.filter((member) => !wantsToPlay(room, member));
}

/** Those who could be given a seat now. */
export function spectatorsHere(room: RoomState): Member[] {
  return room.members.filter(({ seat, connected }) => seat === null && connected);
}

/** A place in the queue, in words; null for someone who is not in it. */
export function placeInQueue(room: RoomState, { player }: Member): string | null {
  const place = room.queue.indexOf(player) + 1;
  return place === 0 ? null : t("in-queue-at", { place });
}
