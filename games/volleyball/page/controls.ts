import { Bindings } from "@kickabout/kit";
import { LEFT, type Move, RIGHT, UP } from "@kickabout/kit/realtime";

export const JUMP: Move = { ...UP, label: "Jump", codes: ["Space", ...UP.codes], thumb: "right" };

export const bindings = new Bindings("volleyball", [LEFT, RIGHT, JUMP]);
