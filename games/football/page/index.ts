import type { GamePage } from "@kickabout/kit";
import { Art } from "./art";
import { bindings } from "./keys";

const STEPS = 70;
const STEP_SECONDS = 2.5;

export default {
  title: "Football",
  blurb: "Paper soccer. Bounce from line to line, into the goal.",
  realtime: false,
  Art,
  get howToPlay(): string[] {
    return [
      "Step the ball to a marked point. No line can be drawn twice.",
      "Land on a line or the border and you bounce: step again.",
      "Reach the goal at the top to win. An own goal or a dead end loses.",
      `Keys: ${bindings.nameKeys(...bindings.controls)}${bindings.changed ? "" : ", or the number pad"}. Or aim with the arrows and press Enter.`,
    ];
  },
  typicalSeconds: () => STEPS * STEP_SECONDS,
  load: async () => (await import("./board")).views,
} satisfies GamePage;
