// The parts of the picture, in SVG units of one square, shared by the board and the still.

import type { JSX } from "preact";
import type { Line, Spot } from "./geometry";
import "./drawing.css";

const OUTLINE = "M-4-5h3v-1h2v1h3v10h-3v1h-2v-1h-3z";
const STRIPES = [-5, -3, -1, 1, 3].map((y) => `M-4 ${y}h8v1h-8z`).join("");
const POINTS = Array.from({ length: 63 }, (_, n) => `M${(n % 7) - 3} ${Math.floor(n / 7) - 4}h0`);
const NET = "M-1 5.33h2M-1 5.67h2M-.67 5v1M-.33 5v1M0 5v1M.33 5v1M.67 5v1";
const PATCH = "M0-.11L.105-.034.065.089H-.065L-.105-.034z";

/** `home` is the seat that defends the goal at the bottom. */
export function Ground({ home }: { home: number }): JSX.Element {
  return (
    <g class="football-ground">
      <path class="grass" d={OUTLINE} />
      <path class="stripes" d={STRIPES} />
      {[home, 1 - home].map((seat, end) => (
        <g key={seat} class={`seat-${seat}`} transform={`rotate(${end * 180})`}>
          <path class="goal" d="M-1 5h2v1h-2z" />
          <path class="net" d={NET} />
        </g>
      ))}
      <path class="points" d={`${POINTS.join("")}M0 5h0M0-5h0`} />
      <path class="border" d={OUTLINE} />
      <path class="posts" d="M-1 5h0M1 5h0M-1-5h0M1-5h0" />
    </g>
  );
}

/** Seat 0 draws solid lines and seat 1 hollow ones, for those who cannot tell the colours apart. */
export function Stroke({ line, look }: { line: Line; look: "old" | "recent" }): JSX.Element {
  const d = `M${line.from}L${line.to}`;
  return (
    <g class={`football-line seat-${line.seat} ${look}`}>
      <path d={d} pathLength={1} />
      {line.seat === 1 && <path class="core" d={d} pathLength={1} />}
    </g>
  );
}

export function Ball({ at: [x, y] }: { at: Spot }): JSX.Element {
  return (
    <g
      class="football-ball"
      style={{ transform: `translate(${x}px, ${y}px) rotate(${(x - y * 2) * 80}deg)` }}
    >
      <circle r="0.32" />
      <path d={PATCH} />
      {[0, 72, 144, 216, 288].map((angle) => (
        <path key={angle} d="M0-.11V-.2L-.08-.255H.08L0-.2z" transform={`rotate(${angle})`} />
      ))}
    </g>
  );
}
