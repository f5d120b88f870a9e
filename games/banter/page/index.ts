import type { GamePage } from "@kickabout/kit";
import { t } from "@kickabout/kit";
import { Art } from "./art";

const SECONDS_A_ROUND = 70;

export default {
  get title(): string {
    return t("banter-title");
  },
  get blurb(): string {
    return t("banter-blurb");
  },
  realtime: false,
  quickBots: 3,
  Art,
  get optionLabels(): Record<string, string> {
    return { rounds: t("banter-rounds"), turn_seconds: t("banter-turn-seconds") };
  },
  get howToPlay(): string[] {
    return [t("banter-how-answer"), t("banter-how-vote"), t("banter-how-win")];
  },
  typicalSeconds: ({ rounds }) => Number(rounds) * SECONDS_A_ROUND,
  load: async () => (await import("./board")).views,
} satisfies GamePage;
