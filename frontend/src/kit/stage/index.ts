// `@kickabout/kit/stage`: drawing a realtime game. It brings PixiJS, so import it only under `load`.

export { Container, Sprite, Texture } from "pixi.js";
export { canvasScene } from "./canvas-scene";
export { type Brush, fill, oval, painted, paintTexture, stroke } from "./paint";
export { Pool } from "./pool";
export { type Burst, CONFETTI, Specks, specksOf } from "./specks";
export { loadStage } from "./stage";
