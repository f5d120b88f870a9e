// Divides a period into columns. A date alone parses as UTC, where all days are equally long.

import type { Period } from "../generated/api";

const DAY_MS = 86_400_000;
/** More would be thinner than two pixels on a phone. */
const MOST_COLUMNS = 125;
/** 1970 began on a Thursday. */
const DAYS_FROM_MONDAY = 3;

interface Unit {
  name: "day" | "week" | "month" | "year";
  numberOf(date: Date): number;
  startOf(number: number): number;
  format: Intl.DateTimeFormatOptions;
}

const YEAR: Unit = {
  name: "year",
  numberOf: (date) => date.getUTCFullYear(),
  startOf: (year) => Date.UTC(year, 0),
  format: { year: "numeric" },
};
const UNITS: Unit[] = [
  {
    name: "day",
    numberOf: (date) => date.getTime() / DAY_MS,
    startOf: (day) => day * DAY_MS,
    format: { day: "numeric", month: "short" },
  },
  {
    name: "week",
    numberOf: (date) => Math.floor((date.getTime() / DAY_MS + DAYS_FROM_MONDAY) / 7),
    startOf: (week) => (week * 7 - DAYS_FROM_MONDAY) * DAY_MS,
    format: { day: "numeric", month: "short" },
  },
  {
    name: "month",
    numberOf: (date) => date.getUTCFullYear() * 12 + date.getUTCMonth(),
    startOf: (month) => Date.UTC(Math.floor(month / 12), month % 12),
    format: { month: "short", year: "numeric" },
  },
  YEAR,
];

interface Calendar {
  first: string;
  last: string;
  unit: Unit["name"];
  columns: number;
  columnOf(date: string): number;
  nameOf(column: number): string;
}

/** It covers the period and every date given, in `fixed` or else the finest unit that fits. */
export function calendar(period: Period, dates: string[], fixed?: Unit["name"]): Calendar {
  const all = [period.from ?? period.to, period.to, ...dates].sort();
  const [first = "", last = ""] = [all[0], all.at(-1)];
  const columnIn = ({ numberOf }: Unit, date: string): number =>
    numberOf(new Date(date)) - numberOf(new Date(first));
  const suits = (unit: Unit): boolean =>
    fixed ? unit.name === fixed : columnIn(unit, last) < MOST_COLUMNS;
  const unit = UNITS.find(suits) ?? YEAR;
  const names = new Intl.DateTimeFormat(undefined, { ...unit.format, timeZone: "UTC" });
  return {
    first,
    last,
    unit: unit.name,
    columns: columnIn(unit, last) + 1,
    columnOf: (date) => columnIn(unit, date),
    nameOf: (column) => names.format(unit.startOf(unit.numberOf(new Date(first)) + column)),
  };
}
