// The room's event, as the server has told of it.

import { computed, signal } from "@preact/signals";
import type { EventState, Next, RoomState } from "../generated/protocol";
import { unnamed } from "./erase";
import type { Person } from "./marks";
import { recallInTab, rememberInTab } from "./tab";

export interface LiveEvent extends EventState {
  /** When an arena starts no more matches, as a `performance.now()` value. */
  endsAtMs: number | null;
}

export interface LiveNext extends Next {
  /** When the step is due, as a `performance.now()` value. */
  atMs: number | null;
}

export class EventFeed {
  /** The running event, or the last one. It may change twice a second. */
  readonly state = signal<LiveEvent | null>(null);
  /** Null unless an event runs. */
  readonly next = signal<LiveNext | null>(null);
  /** Changes only with a name or an entrant, so it is cheap to depend on. */
  readonly entrants = signal<Person[]>([]);
  /** The event whose end this tab shows in place of the lobby. */
  private readonly followed = signal(recallInTab("followed_event"));

  /** Whether the event's own screen takes the lobby's place. It outlasts the event, and a reload. */
  readonly onScreen = computed(() => {
    const id = this.state.value?.id;
    return id !== undefined && id === this.followed.value;
  });
  readonly isOver = computed(() => this.state.value?.state === "over");

  show(state: EventState): void {
    this.set({ ...state, endsAtMs: fromNow(state.ends_in_ms) });
  }

  showNext(next: Next): void {
    this.next.value = { ...next, atMs: fromNow(next.in_ms) };
  }

  roomChanged(room: RoomState, arriving: boolean): void {
    const known = this.state.value;
    if (room.event) {
      this.follow(room.event);
      if (known && known.id !== room.event) this.set(null);
      return;
    }
    this.next.value = null;
    // A match at one table retires the event. An arrival is sent its end, if that is still kept.
    if (room.match || (arriving && known?.state === "running")) this.set(null);
  }

  /** With null, goes back to the lobby. */
  follow(id: string | null): void {
    if (id === this.followed.value) return;
    this.followed.value = id;
    rememberInTab("followed_event", id);
  }

  forget(): void {
    this.set(null);
  }

  erase(player: string): void {
    const state = this.state.value;
    if (state) this.set({ ...state, standings: unnamed(state.standings, player) });
  }

  private set(state: LiveEvent | null): void {
    this.state.value = state;
    const known = new Map(this.entrants.value.map(({ player, name }) => [player, name]));
    const now = state?.standings ?? [];
    if (now.length === known.size && now.every((it) => known.get(it.player) === it.name)) return;
    this.entrants.value = now.map(({ player, name, bot }) => ({ player, name, bot }));
  }
}

function fromNow(ms: number | null): number | null {
  return ms === null ? null : performance.now() + ms;
}
