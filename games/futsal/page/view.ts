import type { GameViews, LoadRules } from "@kickabout/kit";
import { loadStage } from "@kickabout/kit/stage";
import { shotSize } from "./camera";
import { bindings } from "./controls";
import type { FutsalView } from "./generated/types";
import { Hud } from "./hud";
import { FutsalScene } from "./scene";

export function load(loadRules: LoadRules): Promise<GameViews> {
  const phone = matchMedia("(max-width: 540px), (max-height: 500px) and (max-width: 960px)");
  return loadStage<FutsalView>(loadRules, {
    size: (view) => shotSize(view?.pitch, phone.matches),
    onGrid: false,
    bindings,
    Hud,
    makeScene: (seat, play) => new FutsalScene(seat, play),
  });
}
