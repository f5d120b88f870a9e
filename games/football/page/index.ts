import type { GamePage } from "@kickabout/kit";
import { t } from "@kickabout/kit";
import { Art } from "./art";
import { bindings } from "./keys";

const STEPS = 70;
const STEP_SECONDS = 2.5;

export default {
  get title(): string {
    return t("football-title");
  },
  get blurb(): string {
    return t("football-blurb");
  },
  realtime: false,
  Art,
  get howToPlay(): string[] {
    return [
      t("football-how-step"),
      t("football-how-bounce"),
      t("football-how-win"),
      t(bindings.changed ? "football-how-own-keys" : "football-how-keys", {
        keys: bindings.nameKeys(...bindings.controls),
      }),
    ];
  },
  typicalSeconds: () => STEPS * STEP_SECONDS,
  load: async () => (await import("./board")).views,
} satisfies GamePage;
