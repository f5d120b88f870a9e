import { Key } from "../../realtime/input";
import { LEFT_RIGHT_UP } from "../../realtime/keyboard";
import { loadStage } from "../../realtime/stage";
import type { GameViews } from "../registry";
import { Beach } from "./beach";
import { HEIGHT, WIDTH } from "./field";
import { Hud } from "./hud";
import { VolleyballScene } from "./scene";

export function load(): Promise<GameViews> {
  return loadStage({
    size: () => ({ width: WIDTH, height: HEIGHT }),
    onGrid: false,
    keyMap: { ...LEFT_RIGHT_UP, Space: Key.up },
    pads: {
      left: [
        { label: "Move left", keys: Key.left, icon: "left" },
        { label: "Move right", keys: Key.right, icon: "right" },
      ],
      right: [{ label: "Jump", keys: Key.up, icon: "up" }],
    },
    Backdrop: Beach,
    Hud,
    makeScene: (seat) => new VolleyballScene(seat),
  });
}
