import type { GameViews, LoadRules } from "@kickabout/kit";
import { loadStage } from "@kickabout/kit/stage";
import { Beach } from "./beach";
import { bindings } from "./controls";
import { DUEL_WIDTH, HEIGHT } from "./field";
import type { VolleyballView } from "./generated/types";
import { Hud } from "./hud";
import { VolleyballScene } from "./scene";

export function load(loadRules: LoadRules): Promise<GameViews> {
  return loadStage<VolleyballView>(loadRules, {
    size: (view) => ({ width: view?.width ?? DUEL_WIDTH, height: HEIGHT }),
    onGrid: false,
    bindings,
    Backdrop: Beach,
    Hud,
    makeScene: (seat, play) => new VolleyballScene(seat, play),
  });
}
