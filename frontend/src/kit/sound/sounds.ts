// Every sound, as the tones that make it.

export interface Tone {
  /** Noise is filtered down to the pitch. */
  wave: "sine" | "triangle" | "square" | "noise";
  /** The pitch glides from the first to the second. */
  hz: [number, number];
  ms: number;
  volume: number;
  afterMs?: number;
}

/** Notes in semitones from the C above middle C. The last one rings on. */
function tune(notes: number[], stepMs: number, volume = 0.3): Tone[] {
  return notes.map((note, place) => {
    const hz = 523.25 * 2 ** (note / 12);
    const ms = stepMs * (place === notes.length - 1 ? 4 : 1.6);
    return { wave: "triangle", hz: [hz, hz], ms, volume, afterMs: place * stepMs };
  });
}

export const SOUNDS = {
  count: tune([0], 40, 0.2),
  go: tune([12], 80, 0.25),
  gain: tune([4, 7, 12], 70),
  loss: tune([-5, -8], 90, 0.25),
  victory: tune([0, 4, 7, 12, 7, 12, 16], 110),
  defeat: tune([-1, -3, -5, -8], 150, 0.25),
  yourTurn: tune([7, 14], 110),
  paired: tune([4, 9], 130),
  tableReady: tune([4, 9, 16], 130),
  hurry: tune([12, 12, 12], 70, 0.2),
  kick: [
    { wave: "sine", hz: [340, 130], ms: 130, volume: 0.6 },
    { wave: "noise", hz: [2600, 700], ms: 40, volume: 0.25 },
  ],
  knock: [{ wave: "triangle", hz: [220, 150], ms: 80, volume: 0.35 }],
  clang: [
    { wave: "triangle", hz: [1180, 1130], ms: 420, volume: 0.3 },
    { wave: "sine", hz: [1730, 1690], ms: 260, volume: 0.2 },
    { wave: "noise", hz: [5000, 1500], ms: 30, volume: 0.3 },
  ],
  // The two pitches beat against each other, which makes the trill.
  whistle: [2350, 2385].map((hz): Tone => ({ wave: "sine", hz: [hz, hz], ms: 520, volume: 0.13 })),
  cheer: [0, 150, 320, 520].map(
    (afterMs): Tone => ({ wave: "noise", hz: [1900, 900], ms: 950, volume: 0.22, afterMs }),
  ),
  sand: [{ wave: "noise", hz: [1100, 200], ms: 200, volume: 0.45 }],
  plop: [{ wave: "sine", hz: [180, 420], ms: 90, volume: 0.35 }],
  blast: [
    { wave: "noise", hz: [1800, 90], ms: 520, volume: 0.7 },
    { wave: "sine", hz: [130, 40], ms: 320, volume: 0.55 },
  ],
  powerUp: tune([7, 12, 16, 19], 40, 0.2),
  out: [{ wave: "square", hz: [620, 90], ms: 380, volume: 0.1 }],
  snap: [{ wave: "noise", hz: [7000, 1500], ms: 70, volume: 0.35 }],
  slide: [{ wave: "noise", hz: [1200, 4500], ms: 140, volume: 0.25 }],
  deal: [0, 60, 120, 180, 240, 300].map(
    (afterMs): Tone => ({ wave: "noise", hz: [5500, 1800], ms: 50, volume: 0.25, afterMs }),
  ),
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;
