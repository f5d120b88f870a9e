// The server gives an event a row for each player. Its displays have one for each team.

import type { BracketTable, EventState, Standing } from "../../generated/protocol";

export type ShownEvent = Pick<EventState, "format" | "state" | "standings" | "bracket">;

/** A team, or one who entered alone, with the figures and status that its members share. */
export interface Entry extends Standing {
  members: Standing[];
}

/** `results` and the bracket count entries. */
export interface EventByEntry extends ShownEvent {
  standings: Entry[];
}

export function byEntry(event: ShownEvent): EventByEntry {
  const { standings, bracket } = event;
  const groups = teamsAmong(standings);
  const entryOf = new Map(groups.flatMap((members, entry) => members.map((one) => [one, entry])));
  const entryAt = standings.map((one) => entryOf.get(one) ?? 0);
  const isFirst = (_: string, row: number): boolean => entryAt[row] !== entryAt[row - 1];
  const entries = (rows: number[]): number[] => [
    ...new Set(rows.flatMap((row) => entryAt[row] ?? [])),
  ];
  const table = ({ players, through, decided }: BracketTable): BracketTable => ({
    players: entries(players),
    through: entries(through),
    decided,
  });
  return {
    ...event,
    standings: groups.map((members) => {
      const [lead] = members;
      const results = lead.results && [...lead.results].filter(isFirst).join("");
      return { ...lead, bot: members.every(({ bot }) => bot), results, members };
    }),
    bracket: bracket.map((round) => round.map(table)),
  };
}

/** Team-mates together, and anyone without a team alone. */
function teamsAmong(rows: Standing[]): [Standing, ...Standing[]][] {
  const groups = new Map<number | string, [Standing, ...Standing[]]>();
  for (const row of rows) {
    const key = row.team ?? row.player;
    const mates = groups.get(key);
    groups.set(key, mates ? [...mates, row] : [row]);
  }
  return [...groups.values()];
}

export function includes({ members }: Entry, player?: string | null): boolean {
  return members.some((member) => member.player === player);
}
