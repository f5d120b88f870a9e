// The further players at this page. Each is a guest with a visit of their own, which follows the first player's.

import { effect, untracked } from "@preact/signals";
import type { RoomState } from "../generated/protocol";
import { t } from "../words/say";
import { ERASED_NAME } from "../words/wire";
import { type GuestRecord, guestIdentity } from "./guest";
import { notify } from "./notice";
import { hasFormat, wantsToPlay } from "./people";
import { recall, remember } from "./saved";
import { type Device, type Guest, Visit } from "./visit";

/** The first player is number 1. */
const NUMBERS = [2, 3, 4];

type Kept = GuestRecord & { device?: Device };

/** Why a room's next match is not for a shared page. */
export type Bar = "turns" | "event";

const couches = new WeakMap<Visit, Couch>();

/** The first call brings back those who still have a place in the room. */
export function couchOf(first: Visit): Couch {
  const couch = couches.get(first) ?? untracked(() => new Couch(first));
  couches.set(first, couch);
  return couch;
}

export class Couch {
  private readonly unfollow = new Map<number, () => void>();

  constructor(readonly first: Visit) {
    const members = first.room.value?.members ?? [];
    for (const number of NUMBERS) {
      const { player, device } = recallGuest(number);
      const here = members.some((member) => member.player === player);
      if (here && device !== undefined) this.connect(number, device);
    }
    first.onClose((left) => {
      for (const guest of this.guests) this.disconnect(guest, left);
    });
  }

  get guests(): Guest[] {
    return this.first.guests.value;
  }

  get isFull(): boolean {
    return this.guests.length === NUMBERS.length;
  }

  get bar(): Bar | null {
    return this.first.room.value && this.barIn(this.first.room.value);
  }

  holderOf(device: Device): Guest | undefined {
    return this.guests.find((guest) => guest.device === device);
  }

  add(device: Device): void {
    const number = NUMBERS.find((one) => this.guests.every((guest) => guest.number !== one));
    if (number && !this.holderOf(device)) this.connect(number, device);
  }

  /** Whoever had the device gets this guest's old one. */
  hand(device: Device, to: Guest): void {
    this.first.guests.value = this.guests.map((guest) => {
      if (guest.number === to.number) return { ...guest, device };
      return guest.device === device ? { ...guest, device: to.device } : guest;
    });
    for (const guest of this.guests) keepGuest(guest.number, { device: guest.device });
  }

  remove(guest: Guest): void {
    this.disconnect(guest, true);
  }

  private barIn(room: RoomState): Bar | null {
    if (room.event || hasFormat(room)) return "event";
    return this.first.needsOf(room.game).realtime ? null : "turns";
  }

  private connect(number: number, device: Device): void {
    const room = this.first.room.value;
    if (!room) return;
    keepGuest(number, { device });
    const identity = guestIdentity(
      () => recallGuest(number),
      (change) => keepGuest(number, change),
    );
    const intent = { kind: "join", room: room.room, spectate: !!this.barIn(room) } as const;
    const visit = new Visit(intent, this.first.needsOf, () => {}, identity);
    const guest = { number, device, visit };
    this.first.guests.value = [...this.guests, guest].sort((a, b) => a.number - b.number);
    this.unfollow.set(number, this.follow(guest, room));
  }

  private disconnect({ number, visit }: Guest, leave: boolean): void {
    this.unfollow.get(number)?.();
    if (leave) visit.leave();
    else visit.close();
    this.first.guests.value = this.guests.filter((guest) => guest.number !== number);
  }

  /** Does for a guest, who has no screen of their own, what a person would. */
  private follow(guest: Guest, { room: code }: RoomState): () => void {
    const { visit } = guest;
    let wasBarred = false;
    return effect(() => {
      const [room, me, refusal] = [visit.room.value, visit.me.value, visit.ended.value];
      const moved = this.first.room.value?.room !== code;
      untracked(() => {
        if (refusal && !this.first.ended.value) {
          notify(t("couch-refused", { number: guest.number, why: refusal.message }));
        }
        if (refusal || moved) return this.remove(guest);
        if (!room || !me || visit.status.value !== "in_room") return;
        const first = room.members.find(({ player }) => player === this.first.me.value?.player);
        if (room.host === me.player && first?.connected) {
          visit.send({ type: "SET_HOST", player: first.player });
        }
        if (room.match) return;
        const barred = !!this.barIn(room);
        if (barred && wantsToPlay(room, me) && !room.event) visit.send({ type: "LEAVE_SEAT" });
        if (!barred && wasBarred) visit.send({ type: "TAKE_SEAT" });
        wasBarred = barred;
      });
    });
  }
}

function recallGuest(number: number): Kept {
  try {
    return { ...JSON.parse(recall(`guest.${number}`) ?? "") };
  } catch {
    return {};
  }
}

function keepGuest(number: number, change: Kept): void {
  const kept = { ...recallGuest(number), ...change };
  // Someone who was erased is given a new name.
  if (kept.name === ERASED_NAME) kept.name = "";
  remember(`guest.${number}`, JSON.stringify(kept));
}
