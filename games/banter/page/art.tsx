// A still of the game for home and the lobby.

import type { JSX } from "preact";

const BUBBLE = "M9 0h52a9 9 0 0 1 9 9v14a9 9 0 0 1-9 9H24l-12 9v-9H9a9 9 0 0 1-9-9V9a9 9 0 0 1 9-9";

export function Art(): JSX.Element {
  return (
    <svg viewBox="0 0 160 90" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h160v90H0z" fill="#5b3fb8" />
      <path d={BUBBLE} transform="translate(14 12) rotate(-4)" fill="#fff" />
      <path d={BUBBLE} transform="translate(148 42) scale(-1 1) rotate(-4)" fill="#ffc83d" />
      <path
        d="m27 22 44-3M28 32l28-2M91 49l30 2M90 59l44 3"
        stroke="#5b3fb8"
        stroke-width="4"
        stroke-linecap="round"
      />
      <path d="m141 26 3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z" fill="#ff6b5e" />
    </svg>
  );
}
