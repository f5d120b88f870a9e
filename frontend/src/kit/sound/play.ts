// Plays a sound now, or not at all.

import { soundOn } from "./mute";
import { SOUNDS, type Sound } from "./sounds";
import { Synth } from "./synth";

/** Repeats of one sound that come closer than this are one, which bounds the number of voices. */
const APART_MS = 70;
/** A sound that has waited longer than this for the device no longer matches the picture. */
const STALE_MS = 200;

export type Play = (sound: Sound) => void;

let audio: { context: AudioContext; synth: Synth } | undefined;
const playedAtMs = new Map<Sound, number>();

export function play(sound: Sound): void {
  const nowMs = performance.now();
  if (!soundOn.peek() || !audio || nowMs - (playedAtMs.get(sound) ?? -APART_MS) < APART_MS) return;
  playedAtMs.set(sound, nowMs);
  const { context, synth } = audio;
  const start = (): void => {
    if (performance.now() - nowMs > STALE_MS) return;
    for (const tone of SOUNDS[sound]) synth.sound(tone);
  };
  if (context.state === "running") start();
  else context.resume().then(start, () => {});
}

/** A browser lets audio begin only once the person has pressed something; Safari, only just then. */
function wake(): void {
  if (!soundOn.peek() || !window.AudioContext) return;
  if (!audio) {
    const context = new AudioContext();
    audio = { context, synth: new Synth(context) };
  }
  if (audio.context.state !== "running") audio.context.resume().catch(() => {});
}

for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });
soundOn.subscribe((on) => {
  if (!on) audio?.context.suspend().catch(() => {});
  else if (navigator.userActivation?.hasBeenActive) wake();
});
