// The renderer. It is made once and kept, since WebGL contexts are scarce.

// Despite its name, this removes PixiJS's need for eval, which the security policy forbids.
import "pixi.js/unsafe-eval";
import { autoDetectRenderer, type Renderer, Ticker } from "pixi.js";

let loading: Promise<Renderer> | undefined;

export function loadRenderer(): Promise<Renderer> {
  loading ??= makeRenderer();
  return loading;
}

function makeRenderer(): Promise<Renderer> {
  // It would ask for every frame even in the lobby. A `Surface` turns it while there is one.
  Ticker.system.autoStart = false;
  return autoDetectRenderer({
    preference: ["webgl", "canvas"],
    // A browser that says it would emulate WebGL gets the 2D canvas.
    failIfMajorPerformanceCaveat: true,
    skipExtensionImports: true,
    // The backdrop is static, so it lies behind the canvas and costs nothing per frame.
    backgroundAlpha: 0,
  });
}
