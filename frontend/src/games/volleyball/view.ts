import { loadStage } from "../../realtime/stage";
import type { GameViews } from "../registry";
import { Beach } from "./beach";
import { bindings } from "./controls";
import { HEIGHT, WIDTH } from "./field";
import { Hud } from "./hud";
import { VolleyballScene } from "./scene";

export function load(): Promise<GameViews> {
  return loadStage({
    size: () => ({ width: WIDTH, height: HEIGHT }),
    onGrid: false,
    bindings,
    Backdrop: Beach,
    Hud,
    makeScene: (seat, play) => new VolleyballScene(seat, play),
  });
}
