// A still of the game for home and the lobby.

import type { JSX } from "preact";
import { BackShapes, FaceShapes } from "./face";

const HAND = ["KC", "3D", "8H", "QS", "AH"];

export function Art(): JSX.Element {
  return (
    <svg viewBox="0 0 480 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="480" height="300" fill="#14684a" />
      <ellipse cx="240" cy="150" rx="235" ry="165" fill="#1b7d59" />
      {["translate(20 190) rotate(-28)", "translate(425 -50) rotate(32)"].map((transform) => (
        <g key={transform} transform={transform}>
          <BackShapes />
        </g>
      ))}
      {HAND.map((card, place) => (
        <g
          key={card}
          transform={`rotate(${(place - 2) * 12} 240 400) translate(190 ${place === 2 ? 108 : 116})`}
        >
          <rect x="-2" y="3" width="100" height="140" rx="11" opacity="0.2" />
          <FaceShapes card={card} />
        </g>
      ))}
    </svg>
  );
}
