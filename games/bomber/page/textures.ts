// The shapes as textures, each painted once.

import { type Brush, fill, paintTexture, stroke, type Texture } from "@kickabout/kit/stage";
import { badge, type Look } from "./looks";
import * as shapes from "./shapes";

const { TILE } = shapes;

function trace(brush: Brush, shape: shapes.Shape): void {
  for (const [outline, inside, edge, edgeWidth = 1] of shape) {
    const path = new Path2D(outline);
    if (inside) fill(brush, path, inside);
    if (edge) stroke(brush, path, edge, edgeWidth);
  }
}

function paint(shape: shapes.Shape, width = TILE + 2, height = width): Texture {
  return paintTexture(width, height, (brush) => trace(brush, shape));
}

function paintBody({ colour, team }: Look, pose: shapes.Pose): Texture {
  return paintTexture(TILE + 2, TILE + 2, (brush) => {
    trace(brush, shapes.body(colour, pose));
    if (team === undefined) return;
    // On the chest, or over the pack on the back.
    brush.transform(1.5, 0, 0, 1.5, pose === "right" ? -8 : -12, pose === "up" ? -9 : 2);
    trace(brush, badge(team));
  });
}

/** By the view's letter for a tile. */
export const tiles: Record<string, Texture> = {
  "#": paint(shapes.PILLAR),
  c: paint(shapes.CRATE),
  w: paint(shapes.WALL),
  B: paint(shapes.POWER_UPS.bombs),
  F: paint(shapes.POWER_UPS.flame),
  S: paint(shapes.POWER_UPS.speed),
};
export const border = paint(shapes.BORDER);
export const bomb = paint(shapes.BOMB);
export const hotBomb = paint(shapes.HOT_BOMB);
export const spark = paint(shapes.SPARK, 24);
export const foot = paint(shapes.FOOT, 20);
export const shadow = paint(shapes.SHADOW, 48, 18);
export const halo = paint(shapes.HALO, 62, 30);
export const pointer = paint(shapes.POINTER, 28);
export const smoke = paint(shapes.SMOKE, 28);

/** Two tiles more each way than the widest shot, so that one sprite is the whole floor. */
const LAWN = { columns: 23, rows: 17 };

export const lawn = paintTexture(
  LAWN.columns * TILE,
  LAWN.rows * TILE,
  (brush) => {
    brush.resetTransform();
    for (let y = 0; y < LAWN.rows; y++) {
      for (let x = 0; x < LAWN.columns; x++) {
        const dark = (x + y) % 2 === 1;
        brush.fillStyle = shapes.GRASS[dark ? 1 : 0];
        brush.fillRect(x * TILE, y * TILE, TILE, TILE);
        const tuft = `M${x * TILE + (dark ? 14 : 40)} ${y * TILE + (dark ? 42 : 18)}l3 6 3-8 3 8 3-5`;
        stroke(brush, new Path2D(tuft), "#4f9a4a40", 2);
      }
    }
  },
  1,
);

const made = new Map<string, Texture>();

function once(key: string, make: () => Texture): Texture {
  const texture = made.get(key) ?? make();
  made.set(key, texture);
  return texture;
}

/** A body and then its hat. Whole walkers would take six times as many textures. */
export function walker(look: Look, pose: shapes.Pose): Texture[] {
  const { colour, hat } = look;
  return [
    once(pose + colour, () => paintBody(look, pose)),
    once(`hat ${hat}`, () => paint(shapes.HATS[hat] ?? [], TILE, 96)),
  ];
}

export function flame(joins: boolean[]): Texture {
  return once(joins.join(), () => paint(shapes.flame(joins)));
}
