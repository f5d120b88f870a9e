// The room that this tab entered to meet strangers, and whom it has met there. A reload keeps both.

import { signal } from "@preact/signals";
import { recallInTab, rememberInTab } from "./tab";

export interface Seeking {
  room: string;
  /** Those for whom no match starts by itself: they have played, or the host said to wait. */
  met: string[];
}

export const seeking = signal(recallSeeking());

export function seekIn(room: string, met: string[] = []): void {
  seeking.value = { room, met };
  rememberInTab("seeking", JSON.stringify(seeking.value));
}

function recallSeeking(): Seeking | null {
  try {
    return JSON.parse(recallInTab("seeking") ?? "");
  } catch {
    return null;
  }
}
