// How each seat's walker looks. In a team it wears the team's colour and mark under its own hat.

import { teamCssColour, teamOutline } from "@kickabout/kit";
import { body, HATS, INK, lookOf, type Shape } from "./shapes";

export interface Look {
  colour: string;
  hat: number;
  team: number | undefined;
}

/** `teams` is by seat, and empty without teams. */
export function lookIn(teams: number[], seat: number): Look {
  const [own, team] = [lookOf(seat), teams[seat]];
  if (team === undefined) return { ...own, team };
  // Counted within the team, so that team-mates differ for as long as the hats last.
  const rank = teams.slice(0, seat).filter((other) => other === team).length;
  return { colour: teamCssColour(team), hat: rank % HATS.length, team };
}

export function figure({ colour, hat }: Look): Shape {
  return [...body(colour, "down"), ...(HATS[hat] ?? [])];
}

/** In a square of 16. */
export function badge(team: number): Shape {
  return [[teamOutline(team), "#fff", INK, 2]];
}
