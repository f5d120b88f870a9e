import { Bindings } from "@kickabout/kit";
import { ACTION, DOWN, LEFT, RIGHT, UP } from "@kickabout/kit/realtime";

const moves = [LEFT, RIGHT, UP, DOWN, { ...ACTION, label: "Dash" }];

export const bindings = new Bindings("demo-realtime", moves);
