// Reactions are ordinary chat lines, which the page also shows over the match for a moment.

import { signal } from "@preact/signals";
import type { ChatLine } from "../generated/protocol";

/** Faces, since even a system with no emoji font has those. */
export const REACTIONS = [
  { text: "😎", label: "Nice" },
  { text: "😂", label: "Ha ha" },
  { text: "😮", label: "Wow" },
  { text: "😭", label: "Oh no" },
  { text: "😠", label: "Grr" },
  { text: "GG", label: "GG, good game" },
];

const SHOWN_MS = 3000;
const MOST_SHOWN = 4;

export class Reactions {
  /** At most one a person, so that nobody can cover the match. */
  readonly shown = signal<ChatLine[]>([]);

  heard(line: ChatLine): void {
    if (!REACTIONS.some(({ text }) => text === line.text)) return;
    const others = this.shown.value.filter(({ from }) => from !== line.from);
    this.shown.value = [...others, line].slice(-MOST_SHOWN);
    setTimeout(() => {
      this.shown.value = this.shown.value.filter((other) => other !== line);
    }, SHOWN_MS);
  }

  forget(player: string): void {
    this.shown.value = this.shown.value.filter(({ from }) => from !== player);
  }
}
