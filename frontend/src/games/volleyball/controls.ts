import { Bindings } from "../../controls/bindings";
import { LEFT, type Move, RIGHT, UP } from "../../realtime/moves";

export const JUMP: Move = { ...UP, label: "Jump", codes: ["Space", ...UP.codes], thumb: "right" };

export const bindings = new Bindings("volleyball", [LEFT, RIGHT, JUMP]);
