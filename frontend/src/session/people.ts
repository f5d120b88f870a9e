// What the room's state says about its people.

import type { MatchPlayer, Member, RoomState } from "../generated/protocol";

export type SeatState = "resigned" | "bot standing in" | "bot" | "away";

/** Null for a person who is here and plays. */
export function seatState(room: RoomState, seat: number, player: MatchPlayer): SeatState | null {
  if (room.match?.quit.includes(seat)) return "resigned";
  if (room.match?.stand_ins.includes(seat)) return "bot standing in";
  if (player.bot) return "bot";
  const member = memberOf(room, player.player);
  return member && isAway(member) ? "away" : null;
}

function memberOf(room: RoomState, player: string | undefined): Member | undefined {
  return room.members.find((member) => member.player === player);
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

/** Those who chose to watch. */
export function onlookers(room: RoomState): Member[] {
  return room.members.filter(({ seat, player }) => seat === null && !room.queue.includes(player));
}

/** Those who could be given a seat now. */
export function spectatorsHere(room: RoomState): Member[] {
  return room.members.filter(({ seat, connected }) => seat === null && connected);
}

/** A place in the queue, in words; null for someone who is not in it. */
export function placeInQueue(room: RoomState, { player }: Member): string | null {
  const place = room.queue.indexOf(player) + 1;
  if (place === 0) return null;
  return place === 1 ? "next up" : `number ${place} in the queue`;
}
