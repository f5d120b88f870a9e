import { signal } from "@preact/signals";

/** Whether the scene is showing a goal again. Only it knows, and the HUD must say so. */
export const replaying = signal(false);
