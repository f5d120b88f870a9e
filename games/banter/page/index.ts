import type { GamePage } from "@kickabout/kit";
import { Art } from "./art";

const SECONDS_A_ROUND = 70;

export default {
  title: "Banter",
  blurb: "Answer a silly prompt, and vote for the best. For 3 to 16.",
  realtime: false,
  quickBots: 3,
  Art,
  optionLabels: { turn_seconds: "Clock" },
  howToPlay: [
    "Everyone answers the same prompt, in secret.",
    "Then vote for the answer that you like best, but not your own.",
    "Each vote is a point, and the most points win.",
  ],
  typicalSeconds: ({ rounds }) => Number(rounds) * SECONDS_A_ROUND,
  load: async () => (await import("./board")).views,
} satisfies GamePage;
