// Lays out a stacked bar for each day.

import type { Day } from "../generated/api";

export const DAY_MS = 86_400_000;

export type Measure = "matches" | "minutes";

export interface Bars {
  /** In days, with those on which nobody played. */
  span: number;
  first: string;
  last: string;
  /** A round, even number that no stack passes. */
  top: number;
  pieces: { day: Day; column: number; base: number }[];
}

/** The chart covers every day given, and the dates in `reach`. One of the two must not be empty. */
export function stack(days: Day[], measure: Measure, reach: string[]): Bars {
  const dates = [...days.map(({ date }) => date), ...reach].sort();
  const [first = "", last = ""] = [dates[0], dates.at(-1)];
  // A date alone parses as UTC, where all days are equally long.
  const columnOf = (date: string): number => (Date.parse(date) - Date.parse(first)) / DAY_MS;
  const totals = new Map<string, number>();
  const pieces = days.map((day) => {
    const base = totals.get(day.date) ?? 0;
    totals.set(day.date, base + day[measure]);
    return { day, column: columnOf(day.date), base };
  });
  const half = Math.max(2, ...totals.values()) / 2;
  const step = 10 ** Math.floor(Math.log10(half));
  return { span: columnOf(last) + 1, first, last, top: 2 * step * Math.ceil(half / step), pieces };
}
