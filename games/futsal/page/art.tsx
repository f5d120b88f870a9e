// A still of the game for home and the lobby.

import { teamCssColour, teamOutline } from "@kickabout/kit";
import type { JSX } from "preact";
import { COURT, GOAL_AREA, INK, LINE, SHADOW } from "./colours";

/** Team, x and y. */
const PLAYERS = [
  [0, 112, 104],
  [0, 62, 46],
  [1, 158, 44],
  [1, 228, 108],
] as const;

export function Art(): JSX.Element {
  return (
    <svg viewBox="0 0 288 160" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="288" height="160" fill={COURT} />
      <g fill="none" stroke={LINE} stroke-width="2.5">
        <path d="M254 6a74 74 0 0 0 0 148" fill={GOAL_AREA} />
        <path d="M30 0v160M254 0v160M254 42h24v76h-24" />
        <circle cx="30" cy="80" r="46" />
        <path d="M266 42v76" stroke-width="24" stroke-dasharray="1 5" />
        <path d="M260 42v76m6 0V42m6 0v76" stroke-width="1" />
        <path d="m134 98 36-11" stroke-width="12" opacity=".25" />
      </g>
      <g stroke={INK} stroke-width="2">
        {PLAYERS.map(([team, x, y]) => (
          <g key={x} transform={`translate(${x} ${y})`}>
            <circle cx="3" cy="4" r="16" fill={SHADOW} stroke="none" />
            <circle r="16" fill={teamCssColour(team)} />
            <path d={teamOutline(team)} transform="translate(-8 -8)" fill="#fff" stroke="none" />
          </g>
        ))}
        <circle cx="172" cy="86" r="9" fill="#fff" />
        <path d="m172 82 4 3-2 4h-4l-2-4z" fill={INK} stroke="none" />
      </g>
    </svg>
  );
}
