// Reactions are ordinary chat lines, which the page also shows over the match for a moment.

import { signal } from "@preact/signals";
import type { ChatLine } from "../generated/protocol";
import { t } from "../words/say";

/** Faces, since even a system with no emoji font has those. */
export const REACTIONS = [
  { text: "😎", label: () => t("emote-nice") },
  { text: "😂", label: () => t("emote-laugh") },
  { text: "😮", label: () => t("emote-wow") },
  { text: "😭", label: () => t("emote-cry") },
  { text: "😠", label: () => t("emote-growl") },
  { text: "GG", label: () => t("emote-good-game") },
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
