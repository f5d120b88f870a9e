// The scenery. Its colours come from beach.css: day in the light theme, dusk in the dark.

import type { Size } from "@kickabout/kit/realtime";
import type { ComponentChildren, JSX } from "preact";
import { DUEL_WIDTH } from "./field";
import "./beach.css";

const CLOUD = "M0 0a17 17 0 0 1 6-33 27 27 0 0 1 50-12 21 21 0 0 1 33 14A16 16 0 0 1 92 0z";
const FROND = "M0 0C25-34 78-32 108 10 92 0 86-2 80 2 70-8 60-9 54-3 40-11 20-8 0 0z";
const SHORE = "M0 436q70-14 150-3t170-2 170 1 160-3 150 4";

type Props = Size & { children?: ComponentChildren };

/** It is laid out for a duel. A wider court stretches the ground, and parts what stands on it. */
export function Beach({ width, height, children }: Props): JSX.Element {
  const more = (width - DUEL_WIDTH) / 2;
  const stretched = `translate(${-more}) scale(${width / DUEL_WIDTH} 1)`;
  return (
    <svg
      class="beach"
      viewBox={`${-more} 0 ${width} ${height}`}
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <linearGradient id="beach-sky" x2="0" y2="1">
        <stop class="sky-top" />
        <stop class="sky-middle" offset="0.65" />
        <stop class="sky-low" offset="1" />
      </linearGradient>
      <linearGradient id="beach-sea" x2="0" y2="1">
        <stop class="sea-far" />
        <stop class="sea-near" offset="1" />
      </linearGradient>
      <rect x={-more} width={width} height="362" fill="url(#beach-sky)" />
      <path
        class="stars"
        transform={stretched}
        d="M60 40h0M170 110h0M250 30h0M330 140h0M470 100h0M560 36h0M640 120h0M740 60h0M110 170h0"
      />
      <g class="sun">
        <circle r="92" opacity="0.14" />
        <circle r="66" opacity="0.22" />
        <circle r="44" />
      </g>
      <g class="clouds">
        <path d={CLOUD} transform="translate(170 175) scale(1.2)" />
        <path d={CLOUD} transform="translate(470 255) scale(.7)" />
        <path d={CLOUD} transform={`translate(${780 + more} 235) scale(-.95 .95)`} />
        <path d={CLOUD} transform="translate(300 300) scale(-.5 .45)" />
      </g>
      <path class="gulls" d="M500 160q9-9 16 1 7-10 16-1M542 182q6-6 11 1 5-7 11-1" />
      <path
        class="island"
        transform={stretched}
        d="M590 361q40-38 80-26 36-44 80-20 30 6 50 22v24zM120 361q45-24 100 0z"
      />
      <rect x={-more} y="360" width={width} height="90" fill="url(#beach-sea)" />
      <path
        class="glints"
        transform={stretched}
        d="M150 382h44M250 404h60M330 376h30M450 396h52M560 380h60M660 408h48M730 384h30M60 408h40"
      />
      <g transform="translate(498 368)">
        <path class="sail" d="M1-5v-34l19 34zM-2-5v-25l-13 25z" />
        <path class="canopy" d="M-17-2h39l-7 8h-26z" />
      </g>
      <g transform={stretched}>
        <path class="wet-sand" d={`${SHORE}V560H0z`} />
        <path class="foam" d={SHORE} />
        <path class="sand" d={`${SHORE}V560H0z`} transform="translate(0 15)" />
        <path
          class="grains"
          d="M90 520h9M180 546h5M270 474h7M330 530h10M470 542h6M540 476h9M620 528h7M690 548h9M150 478h5"
        />
        <path class="court-line" d="M52 476h696l40 56H12zM400 476v56" />
      </g>
      <g transform={`translate(${62 - more} 232)`}>
        <path class="trunk" d="M-44 232C-48 150-32 60-6 0H6C-14 64-24 150-20 232q-12 6-24 0z" />
        <g class="fronds">
          {[-48, -6, 34].flatMap((turn) =>
            [1, -1].map((side) => (
              <path key={turn * side} d={FROND} transform={`scale(${side} 1) rotate(${turn})`} />
            )),
          )}
        </g>
        <path class="coconuts" d="M-8 9h0M9 10h0" />
      </g>
      <g transform={`translate(${742 + more} 462) rotate(-10)`}>
        <path class="trunk" d="M-2 0v-84h4V0z" />
        <path class="sail" d="M-52-66a54 44 0 0 1 104 0z" />
        <path class="canopy" d="M-52-66Q-44-96 0-98-26-90-31-66zM52-66Q44-96 0-98 26-90 31-66z" />
        <path class="canopy" d="M-11-66Q-10-88 0-98 10-88 11-66z" />
      </g>
      <path class="canopy" d="m716 534 4 7 8-1-5 6 3 8-8-3-6 5v-8l-7-4 8-2z" />
      <g class="net">
        <ellipse class="shade" cx="404" cy="503" rx="24" ry="6" />
        <rect class="trunk" x="393" y="284" width="14" height="220" rx="5" />
        <rect class="sail" x="393" y="277" width="14" height="128" rx="7" />
        <path
          class="mesh"
          d={`M393 290${"l14 10-14 10".repeat(5)}M407 290${"l-14 10 14 10".repeat(5)}`}
        />
        <circle class="canopy" cx="400" cy="284" r="7.5" />
      </g>
      {children}
    </svg>
  );
}
