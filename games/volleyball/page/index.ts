import type { GamePage } from "@kickabout/kit";
import { t } from "@kickabout/kit";
import { LEFT, RIGHT } from "@kickabout/kit/realtime";
import { Art } from "./art";
import { bindings, JUMP } from "./controls";

/** As between normal bots. */
const RALLY_SECONDS = 10;

export default {
  get title(): string {
    return t("volleyball-title");
  },
  get blurb(): string {
    return t("volleyball-blurb");
  },
  realtime: true,
  bindings,
  Art,
  get optionLabels(): Record<string, string> {
    return {
      team_size: t("volleyball-team-size"),
      points: t("volleyball-points"),
      win_by: t("volleyball-win-by"),
    };
  },
  get howToPlay(): string[] {
    return [
      t("volleyball-how-keys", {
        move: bindings.nameAllKeys(LEFT, RIGHT),
        jump: bindings.nameAllKeys(JUMP),
      }),
      t("volleyball-how-phone"),
      t("volleyball-how-win"),
    ];
  },
  // The loser takes about two rallies for each three of the winner's.
  typicalSeconds: ({ points }) => 3 + Number(points) * 1.7 * RALLY_SECONDS,
  usual: true,
  load: async (loadRules) => (await import("./view")).load(loadRules),
} satisfies GamePage;
