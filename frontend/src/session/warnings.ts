// The two notices that need an answer in time: an idle match, and a guest who asks for a start.

import { signal } from "@preact/signals";
import type { RoomState } from "../generated/protocol";

export const IDLE_SECONDS = 30;

export class Warnings {
  /** Whether the match will be abandoned unless somebody plays. */
  readonly idle = signal(false);
  /** Who takes the host's place unless the host does something. */
  readonly asker = signal<string | null>(null);
  private timer: ReturnType<typeof setTimeout> | undefined;

  warnOfIdleness(): void {
    this.idle.value = true;
    clearTimeout(this.timer);
    // The server does not say when another player has answered.
    this.timer = setTimeout(() => (this.idle.value = false), IDLE_SECONDS * 1000);
  }

  roomChanged(before: RoomState | null, room: RoomState): void {
    const otherMatch = before?.match?.id !== room.match?.id;
    if (otherMatch) this.idle.value = false;
    const here = room.members.some(({ player }) => player === this.asker.value);
    if (otherMatch || !here || before?.host !== room.host) this.asker.value = null;
  }
}
