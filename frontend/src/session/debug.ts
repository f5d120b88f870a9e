// The player's own instruments. They outlive a match, and on purpose not a reload.

import { computed, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Visit } from "./visit";

/** What the player adds to each direction of their own link. */
export interface AddedLink {
  delayMs: number;
  jitterMs: number;
  lossPct: number;
}

export const NOTHING_ADDED: AddedLink = { delayMs: 0, jitterMs: 0, lossPct: 0 };

export const addedLink = signal(NOTHING_ADDED);
export const linkIsWorsened = computed(() => Object.values(addedLink.value).some(Boolean));
export const ringsShown = signal(false);
/** The stage offers it while a realtime match runs, so that it is loaded with the stage. */
export const overlay = signal<ComponentType<{ visit: Visit }> | null>(null);
export const overlayOpen = signal(false);

export function toggleOverlay(): void {
  overlayOpen.value = !overlayOpen.value;
}
