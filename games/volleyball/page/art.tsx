// A still of the game for home and the lobby.

import type { JSX } from "preact";
import { Beach } from "./beach";
import {
  BALL_COLOURS,
  BALL_PANEL_PATH,
  BALL_RADIUS,
  BLOB_COLOURS,
  BLOB_PATH,
  DUEL_WIDTH,
  HEIGHT,
  INK,
} from "./field";

export function Art(): JSX.Element {
  return (
    <Beach width={DUEL_WIDTH} height={HEIGHT}>
      <ellipse class="shade" cx="262" cy="503" rx="36" ry="8" />
      <ellipse class="shade" cx="580" cy="503" rx="54" ry="11" />
      <StillBlob seat={0} transform="translate(262 345) rotate(10) scale(1.35 1.5)" />
      <StillBlob seat={1} transform="translate(580 440) scale(-1.5 1.4)" />
      <g transform="translate(345 232) rotate(20) scale(1.25)">
        <circle r={BALL_RADIUS} fill="#fff" />
        {BALL_COLOURS.map((colour, index) => (
          <path
            key={colour}
            d={BALL_PANEL_PATH}
            fill={colour}
            transform={`rotate(${index * 120})`}
          />
        ))}
        <circle r={BALL_RADIUS} fill="none" stroke={INK} stroke-width="2" />
      </g>
    </Beach>
  );
}

function StillBlob({ seat, transform }: { seat: 0 | 1; transform: string }): JSX.Element {
  const { body, dark } = BLOB_COLOURS[seat];
  return (
    <g transform={transform}>
      <path d={BLOB_PATH} fill={body} stroke={dark} stroke-width="2.5" />
      <path d="M-7-19h0M11-19h0" stroke="#fff" stroke-width="17" />
      <path d="M-4-22h0M14-22h0" stroke={INK} stroke-width="8" />
      <path d="M-3-2q7 8 14 0" fill="none" stroke={INK} stroke-width="2.5" />
    </g>
  );
}
