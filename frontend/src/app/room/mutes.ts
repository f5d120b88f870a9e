// The people whose chat and reactions this browser hides. Nobody else is told.

import { signal } from "@preact/signals";
import { recall, remember } from "../../session/saved";

const MAX_MUTED = 200;

const stored = (): string[] => recall("muted_players")?.split(" ").filter(Boolean) ?? [];
const muted = signal(stored());

export function isMuted(player: string): boolean {
  return muted.value.includes(player);
}

export function setMuted(player: string, mute: boolean): void {
  // Another tab may have changed the list.
  const others = stored().filter((other) => other !== player);
  muted.value = mute ? [...others, player].slice(-MAX_MUTED) : others;
  remember("muted_players", muted.value.join(" "));
}
