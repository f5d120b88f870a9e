// What the netcode flags and presets are called.

import { type Flags, PRESETS } from "../../generated/protocol";

export type Flag = keyof Flags;

export const FLAGS: Record<Flag, { title: string; sentence: string }> = {
  clock_sync: {
    title: "Clock sync",
    sentence: "Sets your clock by the fastest recent ping, so slow packets do not drag it back.",
  },
  adaptive_buffer: {
    title: "Adaptive buffer",
    sentence: "Holds the picture back only as long as your connection needs, not always 100 ms.",
  },
  prediction: {
    title: "Prediction",
    sentence: "Moves you the moment you press a key, without waiting for the server.",
  },
  lag_compensation: {
    title: "Lag compensation",
    sentence: "Counts a touch that was in time on your screen, even if it reaches the server late.",
  },
  ball_snap: {
    title: "Ball snap",
    sentence: "Jumps the ball to its true place after an opponent's touch, instead of easing it.",
  },
};
export const FLAG_NAMES = Object.keys(FLAGS) as Flag[];

/** Rooms no longer start on `default`, which keeps that name on the wire. */
export function presetTitle(name: string): string {
  return name === "default" ? "Steady" : name.charAt(0).toUpperCase() + name.slice(1);
}

/** The name of the preset that these flags make, if they make one. */
export function presetOf(flags: Flags): string | undefined {
  return PRESETS.find(({ netcode }) => flipped(netcode, flags).length === 0)?.name;
}

export function netcodeTitle(flags: Flags): string {
  return presetTitle(presetOf(flags) ?? "custom");
}

export function flagList(flags: Flags): string {
  const on = FLAG_NAMES.filter((flag) => flags[flag]);
  return on.map((flag) => FLAGS[flag].title).join(", ") || "No flags";
}

export function flipped(before: Flags, after: Flags): Flag[] {
  return FLAG_NAMES.filter((flag) => before[flag] !== after[flag]);
}
