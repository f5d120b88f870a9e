import type { BomberView } from "../../generated/protocol";
import { Key } from "../../realtime/input";
import { LEFT_RIGHT_UP } from "../../realtime/keyboard";
import { loadStage } from "../../realtime/stage";
import type { GameViews } from "../registry";
import { shotSize } from "./camera";
import { Hud } from "./hud";
import { BomberScene } from "./scene";

export function load(): Promise<GameViews> {
  // Kept here, since reading the window's size in a frame can force a layout.
  let screen = { width: innerWidth, height: innerHeight };
  window.addEventListener("resize", () => {
    screen = { width: innerWidth, height: innerHeight };
  });
  return loadStage<BomberView>({
    size: (view) => shotSize(view, screen),
    onGrid: true,
    keyMap: { ...LEFT_RIGHT_UP, ArrowDown: Key.down, KeyS: Key.down, Space: Key.action },
    pads: {
      left: [
        { label: "Move left", keys: Key.left, icon: "left" },
        { label: "Move right", keys: Key.right, icon: "right" },
        { label: "Move up", keys: Key.up, icon: "up" },
        { label: "Move down", keys: Key.down, icon: "down" },
      ],
      right: [{ label: "Drop a bomb", keys: Key.action, icon: "bomb" }],
    },
    Hud,
    makeScene: (seat) => new BomberScene(seat),
  });
}
