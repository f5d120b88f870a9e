// Where a replay is, and how it moves.

import { batch, computed, signal } from "@preact/signals";

export const TICKS_PER_SECOND = 60;
const ACTIONS_PER_SECOND = 1;
const SKIP_SECONDS = 5;
/** A longer gap between frames is a hidden tab, in which the replay should wait. */
const LONGEST_FRAME_MS = 250;

export class Playhead {
  /** In ticks or actions, with the fraction. */
  private readonly exact = signal(0);
  readonly step = computed(() => Math.floor(this.exact.value));
  /** What to draw: realtime frames fall between ticks. */
  readonly position = computed(() => (this.realtime ? this.exact.value : this.step.value));
  readonly ended = computed(() => this.exact.value >= this.steps);
  readonly playing = signal(true);
  readonly speed = signal(1);
  /** Counts the jumps. */
  readonly cut = signal(0);

  constructor(
    readonly steps: number,
    readonly realtime: boolean,
  ) {}

  advance(elapsedMs: number): void {
    if (!this.playing.value) return;
    const rate = (this.realtime ? TICKS_PER_SECOND : ACTIONS_PER_SECOND) * this.speed.value;
    this.moveTo(this.exact.value + (rate * Math.min(elapsedMs, LONGEST_FRAME_MS)) / 1000);
  }

  /** At the end, this starts again. */
  toggle(): void {
    if (this.ended.value) this.seek(0);
    this.playing.value = !this.playing.value;
  }

  seek(step: number): void {
    batch(() => {
      if (step !== this.step.value + 1) this.cut.value++;
      this.moveTo(step);
    });
  }

  /** A few seconds in a realtime game. In a turn game one action, and it stops there. */
  skip(direction: -1 | 1): void {
    if (!this.realtime) this.playing.value = false;
    this.seek(this.step.value + direction * (this.realtime ? SKIP_SECONDS * TICKS_PER_SECOND : 1));
  }

  private moveTo(position: number): void {
    this.exact.value = Math.max(0, Math.min(position, this.steps));
    if (this.ended.value) this.playing.value = false;
  }
}
