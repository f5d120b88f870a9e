import { Bindings } from "../../controls/bindings";
import { Key } from "../../realtime/input";
import { DOWN, LEFT, type Move, RIGHT, UP } from "../../realtime/moves";

export const DROP: Move = {
  label: "Drop a bomb",
  codes: ["Space"],
  keys: Key.action,
  icon: "bomb",
  thumb: "right",
};

export const bindings = new Bindings("bomber", [LEFT, RIGHT, UP, DOWN, DROP]);
