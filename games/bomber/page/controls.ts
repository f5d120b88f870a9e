import { Bindings } from "@kickabout/kit";
import { DOWN, Key, LEFT, type Move, RIGHT, UP } from "@kickabout/kit/realtime";

export const DROP: Move = {
  label: "Drop a bomb",
  codes: ["Space"],
  keys: Key.action,
  icon: "bomb",
  thumb: "right",
};

export const bindings = new Bindings("bomber", [LEFT, RIGHT, UP, DOWN, DROP]);
