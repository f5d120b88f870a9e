// What tells the sides of a match apart: a name, a colour and a shape.

import type { JSX } from "preact";
import { t } from "../../words/say";

export type TeamShape = "circle" | "triangle" | "square" | "diamond";

interface Team {
  /** The id of its name. */
  name: string;
  colour: number;
  shape: TeamShape;
}

/** The colours differ in lightness too, which every kind of colour blindness leaves. */
const TEAMS: Team[] = [
  { name: "team-blue", colour: 0x3d9bff, shape: "circle" },
  { name: "team-orange", colour: 0xf2660f, shape: "triangle" },
  { name: "team-yellow", colour: 0xffe14a, shape: "square" },
  { name: "team-plum", colour: 0x8c2f7a, shape: "diamond" },
];
const UNNAMED: Omit<Team, "name"> = { colour: 0x9aa5ba, shape: "circle" };

const OUTLINES: Record<TeamShape, string> = {
  circle: "M1.5 8a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0",
  triangle: "M8 1.5 15 14H1z",
  square: "M2 2h12v12H2z",
  diamond: "M8 .8 14.5 8 8 15.2 1.5 8z",
};

/** "Team Blue", or past the four that a match can have, "Team 5". */
export function teamName(team: number): string {
  const name = TEAMS[team]?.name;
  return name ? t(name) : numberedTeam(team);
}

/** A team that stays together through an event has no colour, since each match gives it one. */
export function numberedTeam(team: number): string {
  return t("team-numbered", { number: team + 1 });
}

/** As PixiJS takes it. */
export function teamColour(team: number): number {
  return (TEAMS[team] ?? UNNAMED).colour;
}

export function teamCssColour(team: number): string {
  return `#${teamColour(team).toString(16).padStart(6, "0")}`;
}

export function teamShape(team: number): TeamShape {
  return (TEAMS[team] ?? UNNAMED).shape;
}

/** The team's shape as a path, in a square of 16. */
export function teamOutline(team: number): string {
  return OUTLINES[teamShape(team)];
}

/** The team's shape in its colour, as tall as the text. It is silent, unless `named`. */
export function TeamMark({ team, named }: { team: number; named?: boolean }): JSX.Element {
  return (
    <svg
      class="team-mark"
      viewBox="0 0 16 16"
      width="1em"
      height="1em"
      style={{ flex: "none", verticalAlign: "-0.125em" }}
      role="img"
      aria-label={teamName(team)}
      aria-hidden={!named}
    >
      <path
        d={teamOutline(team)}
        fill={teamCssColour(team)}
        stroke="currentColor"
        stroke-linejoin="round"
      />
    </svg>
  );
}
