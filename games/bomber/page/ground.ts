// The floor and what stands on it. It is laid out again only when the tiles in shot change.

import type { Point } from "@kickabout/kit";
import type { Size } from "@kickabout/kit/realtime";
import { Pool } from "@kickabout/kit/stage";
import type { BomberView } from "./generated/types";
import { tileAt } from "./grid";
import { TILE } from "./shapes";
import * as textures from "./textures";

export class Ground {
  private readonly pool = new Pool();
  readonly root = this.pool.root;
  private tiles = "";
  private bounds = "";

  draw(view: BomberView, corner: Point, shot: Size): void {
    const [left, top] = [Math.floor(corner.x / TILE), Math.floor(corner.y / TILE)];
    const right = Math.ceil((corner.x + shot.width) / TILE);
    const bottom = Math.ceil((corner.y + shot.height) / TILE);
    const bounds = [left, top, right, bottom, view.left, view.top, view.columns].join();
    if (bounds === this.bounds && view.tiles === this.tiles) return;
    this.bounds = bounds;
    this.tiles = view.tiles;

    this.pool.layOut(() => {
      // The lawn's pattern repeats every two tiles.
      const { lawn } = textures;
      this.pool.put(
        lawn,
        (left - (left % 2)) * TILE + lawn.width / 2,
        (top - (top % 2)) * TILE + lawn.height / 2,
      );
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) this.putTile(view, x, y);
      }
    });
  }

  private putTile(view: BomberView, x: number, y: number): void {
    const onEdge = x <= 0 || y <= 0 || x >= view.width - 1 || y >= view.height - 1;
    const letter = tileAt(view, { x, y }) ?? "";
    const texture = onEdge ? textures.border : textures.tiles[letter];
    if (texture) this.pool.put(texture, (x + 0.5) * TILE, (y + 0.5) * TILE);
  }
}
