// A scene for a game that would rather draw each frame afresh than keep sprites.

import { CanvasSource, Container, Sprite, Texture } from "pixi.js";
import type { Picture } from "../../generated/protocol";
import type { NamePlace, Scene } from "../realtime/game";
import type { Brush } from "./paint";

/** The whole canvas is copied in every frame, so it is no finer than most screens need. */
const PIXELS_PER_UNIT = 1.5;

/**
 * `draw` gets a blank 2D canvas of the game's size, with its origin at the top left. It may return
 * where each seat's name should hang.
 */
export function canvasScene<View>(
  draw: (brush: Brush, picture: Picture<View>, elapsedMs: number) => unknown,
): Scene<View> {
  const canvas = document.createElement("canvas");
  const source = new CanvasSource({ resource: canvas, resolution: PIXELS_PER_UNIT });
  const sprite = new Sprite(new Texture({ source, dynamic: true }));
  const root = new Container({ children: [sprite] });
  root.on("destroyed", () => source.destroy());
  const namePlaces: (NamePlace | null)[] = [];
  return {
    root,
    world: root,
    namePlaces,
    draw(picture, elapsedMs, { width, height }) {
      source.resize(width, height);
      const brush = canvas.getContext("2d");
      if (!brush) return;
      brush.save();
      brush.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
      brush.clearRect(0, 0, width, height);
      const names = draw(brush, picture, elapsedMs);
      brush.restore();
      namePlaces.splice(0, namePlaces.length, ...(Array.isArray(names) ? names : []));
      source.update();
    },
  };
}
