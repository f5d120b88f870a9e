import type { GameViews, LoadRules } from "@kickabout/kit";
import { loadStage } from "@kickabout/kit/stage";
import { shotSize } from "./camera";
import { bindings } from "./controls";
import type { BomberView } from "./generated/types";
import { Hud } from "./hud";
import { BomberScene } from "./scene";

export function load(loadRules: LoadRules): Promise<GameViews> {
  // Kept here, since reading the window's size in a frame can force a layout.
  let screen = { width: innerWidth, height: innerHeight };
  window.addEventListener("resize", () => {
    screen = { width: innerWidth, height: innerHeight };
  });
  return loadStage<BomberView>(loadRules, {
    size: (view) => shotSize(view, screen),
    onGrid: true,
    bindings,
    Hud,
    makeScene: (seat, play) => new BomberScene(seat, play),
  });
}
