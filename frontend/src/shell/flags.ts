// What the netcode flags and presets are called.

import type { Flags } from "../generated/protocol";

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

export function presetTitle(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
