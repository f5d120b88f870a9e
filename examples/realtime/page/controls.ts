import { Bindings } from "@kickabout/kit";
import { ACTION, type Controls, DOWN, LEFT, RIGHT, UP } from "@kickabout/kit/realtime";

/** `input` must agree with the rules' `Input`: "stick" for `Stick`, and "keys" for `Keys`. */
export const controls: Controls = {
  bindings: new Bindings("demo-realtime", [LEFT, RIGHT, UP, DOWN, { ...ACTION, label: "Dash" }]),
  input: "stick",
};
