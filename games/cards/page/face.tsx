// The drawings of the cards, 100 by 140. They need no style sheet, so home can use them too.

import { t } from "@kickabout/kit";
import type { JSX } from "preact";
import { isEight, rankOf, suitOf } from "./deck";
import type { CardsCard as Card, CardsSuit as Suit } from "./generated/types";

const GOLD = "#ffc83d";
const ink = (suit: Suit): string => (suit === "H" || suit === "D" ? "#cc2936" : "#22304a");

/** Each fills a square from -10 to 10. */
const PIPS: Record<Suit, string> = {
  C: "M-3.4-2.2a4.6 4.6 0 1 1 6.8 0A4.6 4.6 0 1 1 1 4q.4 4 3 6h-8q2.6-2 3-6a4.6 4.6 0 1 1-2.4-6.2z",
  D: "M0-10Q3.5-4.5 8 0 3.5 4.5 0 10-3.5 4.5-8 0-3.5-4.5 0-10z",
  H: "M0 9.5C-3 5-9.5 1-9.5-4A4.9 4.9 0 0 1 0-5.5 4.9 4.9 0 0 1 9.5-4C9.5 1 3 5 0 9.5z",
  S: "M0-10C3-5.5 9-2.5 9 2A4.3 4.3 0 0 1 1 4q.4 4 3 6h-8q2.6-2 3-6A4.3 4.3 0 0 1-9 2C-9-2.5-3-5.5 0-10z",
};
/** A court card's pip wears a hat. */
const HATS: Record<string, string> = {
  J: "M-20 0q0-19 20-19 8 0 12 4 3-12 14-14-1 12-8 19 2 4 8 10z",
  Q: "M-18 0l-6-17q10 8 13-5 5 6 11-7 6 13 11 7 3 13 13 5L18 0z",
  K: "M-20 0l-4-26 14 12 10-17 10 17 14-12-4 26z",
};
const STAR = Array.from({ length: 16 }, (_, point) => {
  const [angle, radius] = [(point * Math.PI) / 8, point % 2 ? 26 : 35];
  return `${(Math.sin(angle) * radius).toFixed(1)},${(Math.cos(angle) * radius).toFixed(1)}`;
}).join(" ");

export function FaceShapes({ card }: { card: Card }): JSX.Element {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const hat = HATS[rank];
  return (
    <g fill={ink(suit)}>
      <rect x="1" y="1" width="98" height="138" rx="10" fill="#fffdf7" stroke="#b9b3a4" />
      <text
        x="20"
        y="32"
        font-size="31"
        font-weight="700"
        text-anchor="middle"
        textLength={rank === "T" ? 31 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {t("cards-corner", { rank })}
      </text>
      <path d={PIPS[suit]} transform="translate(20 49) scale(1.1)" />
      {isEight(card) && <polygon points={STAR} fill={GOLD} transform="translate(58 96)" />}
      <path
        d={PIPS[suit]}
        transform={`translate(58 ${hat ? 104 : 96}) scale(${isEight(card) ? 1.9 : 2.6})`}
      />
      {hat && (
        <path
          d={hat}
          fill={GOLD}
          stroke={ink(suit)}
          stroke-width="2"
          stroke-linejoin="round"
          transform="translate(60 76) rotate(6)"
        />
      )}
    </g>
  );
}

export function BackShapes(): JSX.Element {
  return (
    <g fill="none">
      <rect x="1" y="1" width="98" height="138" rx="10" fill="#fffdf7" stroke="#b9b3a4" />
      <rect x="7" y="7" width="86" height="126" rx="6" fill="#3f4fb5" />
      <path d="M50 14 87 70 50 126 13 70z" fill="#5668d6" />
      <circle cx="50" cy="57" r="11" stroke={GOLD} stroke-width="6" />
      <circle cx="50" cy="81" r="13" stroke={GOLD} stroke-width="6" />
    </g>
  );
}

/** Face down when there is no `card`. */
export function Face({ card }: { card?: Card }): JSX.Element {
  return (
    <svg class="cards-face" viewBox="0 0 100 140" aria-hidden="true">
      {card ? <FaceShapes card={card} /> : <BackShapes />}
    </svg>
  );
}

export function Pip({ suit }: { suit: Suit }): JSX.Element {
  return (
    <svg class="cards-pip" viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={PIPS[suit]} fill={ink(suit)} />
    </svg>
  );
}
