// The pitch in words, for a screen reader.

import { directionName, type Line, type Spot } from "./geometry";

export function describeBall([x, y]: Spot): string {
  const up = y !== 0 && `${Math.abs(y)} ${y < 0 ? "up" : "down"}`;
  const across = x !== 0 && `${Math.abs(x)} ${x < 0 ? "left" : "right"}`;
  const offset = [up, across].filter(Boolean).join(" and ");
  return `The ball is ${offset ? `${offset} from` : "at"} the centre.`;
}

/** The whole of the last player's turn so far, since a bot steps faster than a voice speaks. */
export function describeTurn(lines: Line[], names: string[]): string {
  const last = lines.at(-1);
  if (!last) return "";
  const turn = lines.slice(lines.findLastIndex(({ seat }) => seat !== last.seat) + 1);
  const ways = turn.map(({ from, to }) => directionName([to[0] - from[0], to[1] - from[1]]));
  return `${names[last.seat]} stepped ${ways.join(", then ")}. ${describeBall(last.to)}`;
}
