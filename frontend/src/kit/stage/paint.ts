// Art is painted once into textures: sprites are smooth without antialiasing, and cheap to draw.

import { CanvasSource, Sprite, Texture } from "pixi.js";

const PIXELS_PER_UNIT = 2;

export type Brush = CanvasRenderingContext2D;

/** A maker of sprites that share one texture. `draw` has its origin at their centre. */
export function painted(width: number, height: number, draw: (brush: Brush) => void): () => Sprite {
  const texture = paintTexture(width, height, draw);
  return () => new Sprite({ texture, anchor: 0.5 });
}

export function paintTexture(
  width: number,
  height: number,
  draw: (brush: Brush) => void,
  resolution = PIXELS_PER_UNIT,
): Texture {
  const canvas = document.createElement("canvas");
  canvas.width = width * resolution;
  canvas.height = height * resolution;
  const brush = canvas.getContext("2d");
  if (brush) {
    brush.scale(resolution, resolution);
    brush.translate(width / 2, height / 2);
    brush.lineCap = brush.lineJoin = "round";
    draw(brush);
  }
  const source = new CanvasSource({ resource: canvas, resolution });
  return new Texture({ source });
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX, turn = 0): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, turn, 0, 2 * Math.PI);
  return path;
}

export function fill(brush: Brush, path: Path2D, style: string | CanvasGradient): void {
  brush.fillStyle = style;
  brush.fill(path);
}

export function stroke(brush: Brush, path: Path2D, style: string, width: number): void {
  brush.strokeStyle = style;
  brush.lineWidth = width;
  brush.stroke(path);
}
