// From tiles to pixels, and to the letters of a view.

import type { Point } from "@kickabout/kit";
import type { BomberView } from "./generated/types";
import { TILE } from "./shapes";

export function centreOf(tile: Point): Point {
  return { x: (tile.x + 0.5) * TILE, y: (tile.y + 0.5) * TILE };
}

/** The view's letter for a tile; undefined outside its window. */
export function tileAt(view: BomberView, { x, y }: Point): string | undefined {
  const [column, row] = [x - view.left, y - view.top];
  return column >= 0 && column < view.columns ? view.tiles[row * view.columns + column] : undefined;
}
