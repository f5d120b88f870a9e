import type { GameViews, LoadRules } from "@kickabout/kit";
import { loadStage } from "@kickabout/kit/stage";
import { Beach } from "./beach";
import { bindings } from "./controls";
import { HEIGHT, WIDTH } from "./field";
import { Hud } from "./hud";
import { VolleyballScene } from "./scene";

export function load(loadRules: LoadRules): Promise<GameViews> {
  return loadStage(loadRules, {
    size: () => ({ width: WIDTH, height: HEIGHT }),
    onGrid: false,
    bindings,
    Backdrop: Beach,
    Hud,
    makeScene: (seat, play) => new VolleyballScene(seat, play),
  });
}
