import { t } from "@kickabout/kit";
import type { FootballStep } from "./generated/types";

/** `[x, y]` in squares from the centre. On the screen y points down. */
export type Spot = [number, number];

/** A step as it is drawn. */
export interface Line {
  from: Spot;
  to: Spot;
  seat: number;
}

/** Turns the pitch so that `seat` attacks upwards. */
export function onScreen([x, y]: Spot, seat: number): Spot {
  return seat === 0 ? [x, -y] : [-x, y];
}

export function linesOf(path: FootballStep[], seat: number): Line[] {
  return path.map((step, index) => ({
    from: onScreen(path[index - 1]?.to ?? [0, 0], seat),
    to: onScreen(step.to, seat),
    seat: step.seat,
  }));
}

/** Where the lines to stress begin: the last whole turn, and any steps of the one under way. */
export function recentFrom(lines: Line[], midTurn: boolean): number {
  const turnStart = (end: number): number => {
    let start = end;
    while (start > 0 && lines[start - 1]?.seat === lines[end - 1]?.seat) start--;
    return start;
  };
  return turnStart(midTurn ? turnStart(lines.length) : lines.length);
}

export function same(one: Spot, other: Spot): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

/** "up left", say, for a step of one square on the screen. */
export function directionName([dx, dy]: Spot): string {
  const parts = [["up", "", "down"][dy + 1], ["left", "", "right"][dx + 1]];
  return t(`football-way-${parts.filter(Boolean).join("-")}`);
}

/**
 * The eighth of the plane round the ball that lies in `direction`, as a clip path for a box centred
 * on that step's point. Targets can then be larger than a square and still never overlap.
 */
export function wedge([dx, dy]: Spot): string {
  const corner = (squares: number, side: number): string => {
    const angle = Math.atan2(dy, dx) + (side * Math.PI) / 8;
    return [squares * Math.cos(angle) - dx, squares * Math.sin(angle) - dy]
      .map((offset) => `calc(50% + ${offset.toFixed(3)} * var(--square))`)
      .join(" ");
  };
  return `polygon(${[corner(0.45, -1), corner(5, -1), corner(5, 1), corner(0.45, 1)].join()})`;
}
