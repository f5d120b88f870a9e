// Notices a server that has stopped answering, long before its connection is given up.

import { signal } from "@preact/signals";

export const OVERDUE_MS = 1000;

export class Silence {
  /** Whether a PING is overdue, with nothing else heard since it was sent. */
  readonly lasting = signal(false);
  private timer: ReturnType<typeof setTimeout> | undefined;

  asked(): void {
    this.timer ??= setTimeout(() => (this.lasting.value = true), OVERDUE_MS);
  }

  end(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.lasting.value = false;
  }
}
