// One passing line of feedback.

import { signal } from "@preact/signals";

const SHOWN_MS = 3000;
const MORE_MS_A_CHARACTER = 50;

export const notice = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(text: string): void {
  notice.value = text;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      notice.value = null;
    },
    SHOWN_MS + text.length * MORE_MS_A_CHARACTER,
  );
}

/** Takes back a line that is no longer true. */
export function withdraw(text: string): void {
  if (notice.value === text) notice.value = null;
}
