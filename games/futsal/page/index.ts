import type { GamePage } from "@kickabout/kit";
import { DOWN, LEFT, RIGHT, UP } from "@kickabout/kit/realtime";
import { Art } from "./art";
import { bindings, KICK } from "./controls";

/** Of play, as between normal bots. */
const SECONDS_TO_A_GOAL = 50;
/** The cheer, the replay and the kick-off, for which the clock stops. */
const SECONDS_AFTER_A_GOAL = 6;

export default {
  title: "Futsal",
  blurb: "Pass, shoot and play it off the walls. One to six a side.",
  realtime: true,
  bindings,
  Art,
  optionLabels: {
    team_size: "Players a side",
    goals: "Goals to win",
    minutes: "Minutes",
  },
  get howToPlay(): string[] {
    return [
      `Run with ${bindings.nameAllKeys(UP, LEFT, DOWN, RIGHT)}, and kick with ${bindings.nameAllKeys(KICK)}. On a phone, use the stick and the ball button.`,
      "The ball goes straight away from you, so get behind it. Hold the kick to strike as soon as it is in reach.",
      "Walls stop the ball, but not you.",
      "If the score is level when time is up, the next goal wins.",
    ];
  },
  typicalSeconds({ goals, minutes }): number {
    // The losers score about half as many.
    const play = Math.min((1.5 * Number(goals) - 0.5) * SECONDS_TO_A_GOAL, 60 * Number(minutes));
    return 3 + play * (1 + SECONDS_AFTER_A_GOAL / SECONDS_TO_A_GOAL);
  },
  load: async (loadRules) => (await import("./view")).load(loadRules),
} satisfies GamePage;
