import type { Period } from "../generated/api";
import type { LeftBy, Reason } from "../generated/protocol";
import { resultOf, type StoredMatch } from "../shell/stored-match";
import { isDraw } from "../shell/verdict";

export const REASONS: Record<Reason, string> = {
  finished: "Finished",
  resigned: "Resigned",
  forfeit: "Forfeit",
  abandoned: "Abandoned",
};

const EXITS: Record<LeftBy, string> = {
  resigned: "Resigned",
  left: "Left",
  removed: "Removed",
  absent: "Absent",
};

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
/** A date alone parses as UTC. */
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });
const NUMBER = new Intl.NumberFormat(undefined, { maximumFractionDigits: 1 });

/** The reason alone says "resigned" of a player who left. */
export function ending(match: StoredMatch): string {
  const result = resultOf(match);
  const { reason, players, winners } = result;
  if (reason === "abandoned") return REASONS[reason];
  if (reason === "finished") {
    return winners.length > 0 ? REASONS[reason] : isDraw(result) ? "Drawn" : "No winner";
  }
  const exits = players.flatMap(({ left_by }) => (left_by ? EXITS[left_by] : []));
  return [...new Set(exits)].join(", ") || REASONS[reason];
}

export function time(rfc3339: string): string {
  return TIME.format(new Date(rfc3339));
}

export function days(first: string, last: string): string {
  return DAY.formatRange(new Date(first), new Date(last));
}

export function during({ from, to }: Period): string {
  return from ? days(from, to) : `up to ${days(to, to)}`;
}

export function sum<T>(items: T[], amountOf: (item: T) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

export function number(value: number): string {
  return NUMBER.format(value);
}

export function count(value: number, one: string, many = `${one}s`): string {
  return `${number(value)} ${value === 1 ? one : many}`;
}

export function duration(seconds: number): string {
  const whole = Math.max(0, Math.round(seconds));
  return whole < 60 ? `${whole} s` : `${number(Math.floor(whole / 60))} min ${whole % 60} s`;
}

export function share(part: number, whole: number): string {
  return whole ? `${Math.round((100 * part) / whole)}%` : "–";
}
