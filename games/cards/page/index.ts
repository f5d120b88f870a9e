import type { GamePage } from "@kickabout/kit";
import { t } from "@kickabout/kit";
import { Art } from "./art";

const POINTS_A_HAND = 22;
const ROUND_SECONDS = 80;

export default {
  get title(): string {
    return t("cards-title");
  },
  get blurb(): string {
    return t("cards-blurb");
  },
  realtime: false,
  Art,
  get optionLabels(): Record<string, string> {
    return { target: t("cards-target") };
  },
  get howToPlay(): string[] {
    return [t("cards-how-match"), t("cards-how-draw"), t("cards-how-score"), t("cards-how-keys")];
  },
  typicalSeconds({ target }, seats): number {
    const winsNeeded = Math.ceil(Number(target) / (POINTS_A_HAND * (seats - 1)));
    const rounds = 1 + (winsNeeded - 1) * Math.sqrt(seats);
    return rounds * ROUND_SECONDS;
  },
  load: async () => (await import("./board")).views,
} satisfies GamePage;
