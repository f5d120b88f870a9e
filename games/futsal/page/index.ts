import type { GamePage } from "@kickabout/kit";
import { t } from "@kickabout/kit";
import { DOWN, LEFT, RIGHT, UP } from "@kickabout/kit/realtime";
import { Art } from "./art";
import { bindings, KICK } from "./controls";

/** Of play, as between normal bots. */
const SECONDS_TO_A_GOAL = 50;
/** The cheer, the replay and the kick-off, for which the clock stops. */
const SECONDS_AFTER_A_GOAL = 6;

export default {
  get title(): string {
    return t("futsal-title");
  },
  get blurb(): string {
    return t("futsal-blurb");
  },
  realtime: true,
  bindings,
  Art,
  get optionLabels(): Record<string, string> {
    return {
      team_size: t("futsal-team-size"),
      goals: t("futsal-goals"),
      minutes: t("futsal-minutes"),
    };
  },
  get howToPlay(): string[] {
    return [
      t("futsal-how-keys", {
        run: bindings.nameAllKeys(UP, LEFT, DOWN, RIGHT),
        kick: bindings.nameAllKeys(KICK),
      }),
      t("futsal-how-ball"),
      t("futsal-how-walls"),
      t("futsal-how-level"),
    ];
  },
  typicalSeconds({ goals, minutes }): number {
    // The losers score about half as many.
    const play = Math.min((1.5 * Number(goals) - 0.5) * SECONDS_TO_A_GOAL, 60 * Number(minutes));
    return 3 + play * (1 + SECONDS_AFTER_A_GOAL / SECONDS_TO_A_GOAL);
  },
  load: async (loadRules) => (await import("./view")).load(loadRules),
} satisfies GamePage;
