// A still of the game for home and the lobby.

import type { JSX } from "preact";
import { Drawing } from "./drawing";
import { BOMB, CRATE, flame, GRASS, PILLAR, POWER_UPS, type Shape, TILE, walker } from "./shapes";

const ROWS = ["cc.*.Scc.", "c#.*.#.#c", ".0*****1.", "c#.*.#o#F", "c2..cc..c"].map((row) => [
  ...row,
]);
const THINGS: Record<string, Shape> = {
  c: CRATE,
  "#": PILLAR,
  o: BOMB,
  S: POWER_UPS.speed,
  F: POWER_UPS.flame,
  0: walker(0, "right"),
  1: walker(9, "down"),
  2: walker(20, "down"),
};

function shapeAt(x: number, y: number): Shape {
  const thing = ROWS[y]?.[x] ?? ".";
  if (thing !== "*") return THINGS[thing] ?? [];
  const round = [ROWS[y]?.[x - 1], ROWS[y]?.[x + 1], ROWS[y - 1]?.[x], ROWS[y + 1]?.[x]];
  return flame(round.map((other) => other === "*"));
}

export function Art(): JSX.Element {
  const tiles = ROWS.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  const darker = tiles
    .filter(({ x, y }) => (x + y) % 2)
    .map(({ x, y }) => `M${x * TILE} ${y * TILE}h64v64h-64z`);
  return (
    <svg viewBox="0 0 576 320" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="576" height="320" fill={GRASS[0]} />
      <path d={darker.join("")} fill={GRASS[1]} />
      {tiles.map(({ x, y }) => (
        <Drawing
          key={`${x} ${y}`}
          shape={shapeAt(x, y)}
          x={(x + 0.5) * TILE}
          y={(y + 0.5) * TILE}
        />
      ))}
    </svg>
  );
}
