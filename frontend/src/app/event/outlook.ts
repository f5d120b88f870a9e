// What comes next for a member, in words, and what they can do about it.

import type { EventState, MatchOver, Next } from "../../generated/protocol";
import { t } from "../../words/say";

export interface Outlook {
  /** A message, which may ask for `$them`, `$cost` and `$format`. */
  line: string;
  /** Whether `$them` is only who it may be. */
  either?: boolean;
  /** The countdown's message, if the step has a time. */
  due?: string;
  /** Whether it needs their attention now. */
  urgent?: boolean;
}

type Event = Pick<EventState, "format" | "standings">;

/** `result` is the one on screen, if any. */
export function outlookOf(next: Next, event: Event, result?: MatchOver | null): Outlook {
  const { step, opponents, sitting_out: sittingOut } = next;
  switch (step) {
    case "playing":
      return { line: sittingOut ? "next-playing-last" : "next-playing" };
    case "paired":
      return sittingOut
        ? { line: awayLine(opponents), due: "next-called-off-in", urgent: true }
        : { line: pairedLine(event, opponents, result), due: "next-starts-in", urgent: true };
    case "waiting":
      if (sittingOut) return { line: "next-sitting-out" };
      return { line: waitingLine(event, sidesAmong(event, opponents).length), either: true };
    case "walkover":
      return { line: "next-awaiting", due: "next-walkover-in" };
    case "called":
      return { line: "next-called", due: "next-walkover-in", urgent: true };
    case "done":
      return { line: "next-done" };
    default:
      return { line: watchingLine(event, sittingOut) };
  }
}

/** The players, with team-mates together. */
export function sidesAmong({ standings }: Event, players: string[]): string[][] {
  const sideOf = (id: string): number | string =>
    standings.find(({ player }) => player === id)?.team ?? id;
  const sides = new Set(players.map(sideOf));
  return [...sides].map((side) => players.filter((id) => sideOf(id) === side));
}

function awayLine(opponents: string[]): string {
  return opponents.length === 0 ? "next-sitting-out" : "next-paired-away";
}

function pairedLine({ format }: Event, opponents: string[], result?: MatchOver | null): string {
  if (opponents.length === 0) return "next-undrawn";
  const again =
    format === "knockout" &&
    result?.winners.length === 0 &&
    opponents.every((id) => result.players.some(({ player }) => player === id));
  return again ? "next-paired-again" : "next-paired";
}

function waitingLine({ format }: Event, known: number): string {
  if (format === "knockout") return known === 0 ? "next-still-in" : "next-after-tables";
  if (known === 0) return "next-anyone";
  return known === 1 ? "next-once-free" : "next-first-free";
}

function watchingLine({ format }: Event, sittingOut: boolean): string {
  if (format !== "arena") return sittingOut ? "next-late" : "next-late-entered";
  return sittingOut ? "next-may-join" : "next-arena-full";
}

/** The label of the button that leaves the queue or joins it; null if that would change nothing. */
export function placeButtonLabel({ step, sitting_out }: Next, { format }: Event): string | null {
  if (step === "done") return null;
  if (step === "playing") return sitting_out ? t("entry-stay-in") : t("entry-sit-out-after");
  if (step !== "watching") return sitting_out ? t("entry-come-back") : t("entry-sit-out");
  if (!sitting_out) return null;
  return format === "arena" ? t("entry-join-in") : t("entry-enter-next");
}

/** Whether they sit out of an event that still has a match for them. */
export function offersWayBack({ step, sitting_out }: Next): boolean {
  return sitting_out && step !== "watching" && step !== "done";
}
