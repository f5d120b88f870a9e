// Which part of the arena is shown.

import type { Point } from "@kickabout/kit";
import type { Size } from "@kickabout/kit/realtime";
import { TILE } from "./shapes";

/** In tiles. */
const CLASSIC = { width: 15, height: 13 };
const WIDEST = { width: 21, height: 15 };
const SMALL = { width: 15, height: 11 };
const UPRIGHT = { width: 13, height: 11 };

/** `arena` is in tiles and `screen` in CSS pixels. A small screen gets fewer tiles, not tiny ones. */
export function shotSize(arena: Size | undefined, screen: Size): Size {
  const { width, height } = tilesShown(arena ?? CLASSIC, screen);
  return { width: width * TILE, height: height * TILE };
}

export function scrolls(arena: Size): boolean {
  return arena.width > WIDEST.width || arena.height > WIDEST.height;
}

function tilesShown(arena: Size, screen: Size): Size {
  const upright = screen.width <= 540;
  if (!scrolls(arena)) {
    // The HUD lies on the border, and one of such small tiles is too thin for it.
    const thin = upright && arena.width > CLASSIC.width;
    return { width: arena.width, height: arena.height + (thin ? 2 : 0) };
  }
  if (upright) return UPRIGHT;
  return screen.width < 1100 || screen.height < 620 ? SMALL : WIDEST;
}

/** The top left corner of a shot that is centred on `target`, as far as the arena allows. */
export function shotCorner(target: Point, shot: Size, arena: Size): Point {
  const place = (centre: number, shown: number, tiles: number): number => {
    const spare = tiles * TILE - shown;
    return spare < 0 ? spare / 2 : Math.max(0, Math.min(centre - shown / 2, spare));
  };
  return {
    x: place(target.x, shot.width, arena.width),
    y: place(target.y, shot.height, arena.height),
  };
}
