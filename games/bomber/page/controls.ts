import { Bindings, t } from "@kickabout/kit";
import { DOWN, Key, LEFT, type Move, RIGHT, UP } from "@kickabout/kit/realtime";

export const DROP: Move = {
  get label(): string {
    return t("bomber-drop");
  },
  codes: ["Space"],
  keys: Key.action,
  icon: "bomb",
  thumb: "right",
};

export const bindings = new Bindings("bomber", [LEFT, RIGHT, UP, DOWN, DROP]);
