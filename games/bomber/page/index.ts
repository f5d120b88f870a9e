import type { GamePage } from "@kickabout/kit";
import { t } from "@kickabout/kit";
import { DOWN, LEFT, RIGHT, UP } from "@kickabout/kit/realtime";
import { Art } from "./art";
import { bindings, DROP } from "./controls";

/** As between normal bots. */
const ROUND_SECONDS = 90;
const LARGE_ROUND_SECONDS = 150;

export default {
  get title(): string {
    return t("bomber-title");
  },
  get blurb(): string {
    return t("bomber-blurb");
  },
  realtime: true,
  bindings,
  Art,
  get optionLabels(): Record<string, string> {
    return { rounds: t("bomber-rounds"), arena: t("bomber-arena"), teams: t("bomber-teams") };
  },
  get valueLabels(): Record<string, Record<string, string>> {
    return {
      teams: { 0: t("bomber-no-teams") },
      arena: { classic: t("bomber-classic"), medium: t("bomber-medium"), large: t("bomber-large") },
    };
  },
  get howToPlay(): string[] {
    return [
      t("bomber-how-keys", {
        walk: bindings.nameAllKeys(UP, LEFT, DOWN, RIGHT),
        drop: bindings.nameAllKeys(DROP),
      }),
      t("bomber-how-bombs"),
      t("bomber-how-crates"),
      t("bomber-how-win"),
      t("bomber-how-walls"),
      t("bomber-how-arenas"),
    ];
  },
  typicalSeconds({ rounds, arena, teams }, seats): number {
    // The more who share the rounds, the longer until one has won enough.
    const played = 1 + (Number(rounds) - 1) * Math.sqrt(Number(teams) || seats);
    return played * (arena === "large" ? LARGE_ROUND_SECONDS : ROUND_SECONDS);
  },
  quickBots: 3,
  load: async (loadRules) => (await import("./view")).load(loadRules),
} satisfies GamePage;
