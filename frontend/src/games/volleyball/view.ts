import type { ComponentType } from "preact";
import { Key } from "../../realtime/input";
import { loadStage } from "../../realtime/stage";
import type { MatchProps } from "../registry";
import { Beach } from "./beach";
import { HEIGHT, WIDTH } from "./field";
import { Hud } from "./hud";
import { VolleyballScene } from "./scene";

export function load(): Promise<ComponentType<MatchProps>> {
  return loadStage({
    width: WIDTH,
    height: HEIGHT,
    keyMap: {
      ArrowLeft: Key.left,
      KeyA: Key.left,
      ArrowRight: Key.right,
      KeyD: Key.right,
      ArrowUp: Key.up,
      KeyW: Key.up,
      Space: Key.up,
    },
    pads: {
      left: [
        { label: "Move left", keys: Key.left, arrow: "left" },
        { label: "Move right", keys: Key.right, arrow: "right" },
      ],
      right: [{ label: "Jump", keys: Key.up, arrow: "up" }],
    },
    Backdrop: Beach,
    Hud,
    makeScene: (seat) => new VolleyballScene(seat),
  });
}
