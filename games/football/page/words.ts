// The pitch in words, for a screen reader.

import { list, t } from "@kickabout/kit";
import { directionName, type Line, type Spot } from "./geometry";

export function describeBall([x, y]: Spot): string {
  const offsets = [
    y !== 0 && t("football-offset", { count: Math.abs(y), way: y < 0 ? "up" : "down" }),
    x !== 0 && t("football-offset", { count: Math.abs(x), way: x < 0 ? "left" : "right" }),
  ].filter((offset) => offset !== false);
  return offsets.length > 0
    ? t("football-ball", { offsets: list(offsets) })
    : t("football-ball-at-centre");
}

/**
 * The whole of the last player's turn so far, since a bot steps faster than a voice speaks.
 * `names` has null for the reader.
 */
export function describeTurn(lines: Line[], names: (string | null)[]): string {
  const last = lines.at(-1);
  if (!last) return "";
  const turn = lines.slice(lines.findLastIndex(({ seat }) => seat !== last.seat) + 1);
  const ways = turn.map(({ from, to }) => directionName([to[0] - from[0], to[1] - from[1]]));
  const steps = ways.reduce((before, next) => t("football-then", { before, next }));
  const name = names[last.seat];
  const told = name ? t("football-stepped", { name, steps }) : t("football-you-stepped", { steps });
  return `${told} ${describeBall(last.to)}`;
}
