// Where someone who came to meet strangers stands, from the room's state alone.

import type { ClientMessage, Level, Member, RoomState } from "../../generated/protocol";
import { isAway, isPlaying, queued, seated } from "../../session/people";

export type QuickStep =
  /** Too few people are here. */
  | { kind: "looking" }
  /** For the host, between matches: enough are here, and `other` is new. */
  | { kind: "starting"; other: Member }
  /** For the host, who plays bots while `other` waits. */
  | { kind: "challenged"; other: Member }
  /** For a guest, while the host, `other`, plays bots. */
  | { kind: "next"; other: Member }
  /** For a guest who is new, until the host, `other`, starts. */
  | { kind: "found"; other: Member };

/** The people who are here and have a seat or want one, the seated first. */
export function contenders(room: RoomState): Member[] {
  return [...seated(room), ...queued(room)].filter(({ bot, connected }) => !bot && connected);
}

/** Null when the room's own controls say all that there is to say. */
export function quickStep(room: RoomState, me: Member, met: string[]): QuickStep | null {
  const people = contenders(room);
  const others = people.filter(({ player }) => player !== me.player);
  if (room.format.format !== "single" || others.length === people.length) return null;
  const host = room.members.find(({ player }) => player === room.host);
  const isHost = room.host === me.player;
  const looking = room.open && !room.locked ? ({ kind: "looking" } as const) : null;

  if (room.match) {
    const playing = room.members.filter((member) => !member.bot && isPlaying(room, member));
    if (playing.some((member) => member !== host)) return null;
    // Someone who has resigned still has a seat, and is no challenger.
    const [other] = others.filter(({ seat }) => seat === null);
    if (isHost) return other ? { kind: "challenged", other } : others.length ? null : looking;
    const next = people.slice(0, room.max_seats).includes(me) && me.seat === null;
    return host && next ? { kind: "next", other: host } : null;
  }

  const bots = seated(room).filter(({ bot }) => bot).length;
  // Bots make up teams, so two strangers need not wait for more.
  const tooFew = !room.teams && people.length + bots < room.min_seats;
  if (others.length === 0 || tooFew) return looking;
  const players = people.slice(0, room.max_seats);
  const fresh = players.filter(({ player }) => !met.includes(player));
  const other = fresh.find((member) => member !== me);
  if (isHost) return other ? { kind: "starting", other } : null;
  return host && players.includes(me) && fresh.length > 0 ? { kind: "found", other: host } : null;
}

/** Whether they wait with nobody else there, so that another room would serve as well. */
export function mayMove(room: RoomState, step: QuickStep | null): boolean {
  const here = room.members.filter(({ bot, connected }) => !bot && connected);
  return step?.kind === "looking" && !room.match && here.length === 1;
}

/** What starts a match against `bots` bots, or as many as the game needs or seats. */
export function botMatch(room: RoomState, level: Level, bots = 1): ClientMessage[] {
  const here = seated(room).filter((member) => !isAway(member)).length;
  const wanted = Math.min(room.max_seats, Math.max(room.min_seats, bots + 1)) - here;
  const free = room.max_seats - seated(room).length;
  // A stranger who closed their tab would hold the seat for a minute. They may still come back.
  const freeing = seated(room)
    .filter(isAway)
    .slice(0, Math.max(0, wanted - free))
    .flatMap(({ player }): ClientMessage[] => [
      { type: "REMOVE_MEMBER", player },
      { type: "READMIT", player },
    ]);
  const adding = Array.from({ length: wanted }, (): ClientMessage => ({ type: "ADD_BOT", level }));
  return [...freeing, ...adding, { type: "START" }];
}
