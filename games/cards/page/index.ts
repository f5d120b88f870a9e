import type { GamePage } from "@kickabout/kit";
import { Art } from "./art";

const POINTS_A_HAND = 22;
const ROUND_SECONDS = 80;

export default {
  title: "Cards",
  blurb: "Crazy Eights for two to six. Be the first to empty your hand.",
  realtime: false,
  Art,
  optionLabels: { target: "Points to win" },
  howToPlay: [
    "Match the top card’s suit or rank. An eight goes on anything, and you name the next suit.",
    "Or draw one card, then play it if it fits, or pass.",
    "Go out to score the other hands: eights 50, courts 10, aces 1, the rest their number.",
    "Tap or click a raised card, or choose with ← → and press Enter.",
  ],
  typicalSeconds({ target }, seats): number {
    const winsNeeded = Math.ceil(Number(target) / (POINTS_A_HAND * (seats - 1)));
    const rounds = 1 + (winsNeeded - 1) * Math.sqrt(seats);
    return rounds * ROUND_SECONDS;
  },
  load: async () => (await import("./board")).views,
} satisfies GamePage;
