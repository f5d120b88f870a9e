import { Bindings, t } from "@kickabout/kit";
import { DOWN, Key, LEFT, type Move, RIGHT, UP } from "@kickabout/kit/realtime";

export const KICK: Move = {
  get label(): string {
    return t("futsal-kick");
  },
  codes: ["Space"],
  keys: Key.action,
  icon: "ball",
  thumb: "right",
};

export const bindings = new Bindings("futsal", [LEFT, RIGHT, UP, DOWN, KICK]);
