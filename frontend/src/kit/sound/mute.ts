import { signal } from "@preact/signals";
import { recall, remember } from "../../session/saved";

export const soundOn = signal(recall("sound") !== "off");

export function toggleSound(): void {
  soundOn.value = !soundOn.value;
  remember("sound", soundOn.value ? "on" : "off");
}
