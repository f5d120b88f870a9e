import { Bindings, t } from "@kickabout/kit";
import { ACTION, DOWN, LEFT, RIGHT, UP } from "@kickabout/kit/realtime";

const DASH = {
  ...ACTION,
  get label(): string {
    return t("demo-realtime-dash");
  },
};
const moves = [LEFT, RIGHT, UP, DOWN, DASH];

export const bindings = new Bindings("demo-realtime", moves);
