import { Bindings, t } from "@kickabout/kit";
import { LEFT, type Move, RIGHT, UP } from "@kickabout/kit/realtime";

export const JUMP: Move = {
  get label(): string {
    return t("volleyball-jump");
  },
  codes: ["Space", ...UP.codes],
  keys: UP.keys,
  icon: UP.icon,
  thumb: "right",
};

export const bindings = new Bindings("volleyball", [LEFT, RIGHT, JUMP]);
