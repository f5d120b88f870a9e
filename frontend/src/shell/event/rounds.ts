// Reads a knockout's bracket for its display.

import type { BracketTable } from "../../generated/protocol";
import { t } from "../../words/say";
import { type Entry, type EventByEntry, includes } from "./entries";

/** From the last round backwards. */
const LATE_ROUNDS = ["bracket-final", "bracket-semi-finals", "bracket-quarter-finals"];

export type Fate = "won" | "through" | "out" | "in";

/** An entrant, or words in place of one. */
export type Line = { entrant: Entry; fate: Fate } | string;

export interface Round {
  title: string;
  tables: Line[][];
}

export function roundsOf(event: EventByEntry): Round[] {
  return event.bracket.map((tables, round, { length }) => ({
    title: t(LATE_ROUNDS[length - 1 - round] ?? "bracket-nth-round", { round: round + 1 }),
    tables: tables.map((table, place) => linesOf(event, table, round, place)),
  }));
}

function linesOf(event: EventByEntry, table: BracketTable, round: number, place: number): Line[] {
  const { players, through, decided } = table;
  const isFinal = round === event.bracket.length - 1;
  const seated = (row: number): Line[] => {
    const entrant = event.standings[row];
    if (!entrant) return [];
    if (through.includes(row)) return [{ entrant, fate: isFinal ? "won" : "through" }];
    return [{ entrant, fate: decided || entrant.status === "out" ? "out" : "in" }];
  };
  const awaited = event.state === "running" ? t("bracket-awaited") : t("bracket-undecided");
  // In the order of the tables that they come from, so that no two paths cross.
  const lines =
    event.bracket[round - 1]
      ?.slice(2 * place, 2 * place + 2)
      .flatMap((feeder) => [
        ...feeder.through.flatMap(seated),
        ...(feeder.decided ? [] : [awaited]),
      ]) ?? players.flatMap(seated);
  if (lines.length === 0) return [t("bracket-nobody")];
  const isBye = decided && through.length > 0 && through.length === players.length;
  return isBye ? [...lines, isFinal ? t("bracket-unopposed") : t("bracket-bye")] : lines;
}

/** The table to show first: the reader's latest, or else the furthest that anyone has reached. */
export function tableOfInterest(rounds: Round[], me?: string | null): Line[] | undefined {
  const latestWith = (fits: (entrant: Entry) => boolean): Line[] | undefined =>
    [...rounds]
      .reverse()
      .flatMap(({ tables }) => tables)
      .find((lines) => lines.some((line) => typeof line !== "string" && fits(line.entrant)));
  return latestWith((entrant) => includes(entrant, me)) ?? latestWith(() => true);
}
