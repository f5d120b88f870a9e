import type { BomberView } from "../../generated/protocol";
import { loadStage } from "../../realtime/stage";
import type { GameViews } from "../registry";
import { shotSize } from "./camera";
import { bindings } from "./controls";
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
    bindings,
    Hud,
    makeScene: (seat, play) => new BomberScene(seat, play),
  });
}
