// A still of the game for home and the lobby.

import type { JSX } from "preact";
import { Ball, Ground, Stroke } from "./drawing";
import { linesOf, recentFrom, type Spot } from "./geometry";

const TURNS: Spot[][] = [
  [[-1, 1]],
  [[-1, 0]],
  [
    [0, 0],
    [1, 1],
  ],
  [[1, 0]],
  [[0, 1]],
  [[-1, 2]],
  [[0, 3]],
  [[0, 2]],
  [
    [0, 1],
    [1, 1],
    [1, 2],
  ],
  [[2, 2]],
  [[1, 3]],
];
const LINES = linesOf(
  TURNS.flatMap((steps, turn) => steps.map((to) => ({ to, seat: turn % 2 }))),
  0,
);

export function Art(): JSX.Element {
  const recent = recentFrom(LINES, true);
  return (
    <svg
      class="football-art"
      viewBox="-2.4 -3.1 9.4 7"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <g transform="rotate(90)">
        <Ground home={0} />
        {LINES.map((line, index) => (
          <Stroke key={index} line={line} look={index < recent ? "old" : "recent"} />
        ))}
        <Ball at={[1, -3]} />
      </g>
    </svg>
  );
}
