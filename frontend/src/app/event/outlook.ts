// What comes next for a member, in words, and what they can do about it.

import type { EventState, MatchOver, Next } from "../../generated/protocol";
import { sittingOutCost } from "./costs";

/** Stands for the opponents' names. */
export const THEM = "{them}";

export interface Outlook {
  words: string;
  /** Whether `THEM` is only who it may be. */
  either?: boolean;
  /** What the countdown leads to, if the step has a time. */
  due?: string;
  /** Whether it needs their attention now. */
  urgent?: boolean;
}

type Event = Pick<EventState, "format" | "standings" | "grace_seconds">;

/** `result` is the one on screen, if any. */
export function outlookOf(
  next: Next,
  event: Event,
  result?: MatchOver | null,
  me?: string,
): Outlook {
  const { step, opponents, sitting_out: sittingOut } = next;
  switch (step) {
    case "playing":
      return { words: `You are playing ${THEM}.${sittingOut ? " After that you sit out." : ""}` };
    case "paired":
      return sittingOut
        ? { words: `Come back to play ${THEM}.`, due: "Called off in", urgent: true }
        : { words: pairedWords(event, opponents, result), due: "Starts in", urgent: true };
    case "waiting":
      if (sittingOut) return { words: `You are sitting out. ${sittingOutCost(event, me)}` };
      return { words: waitingWords(event, sidesAmong(event, opponents).length), either: true };
    case "walkover":
      return { words: `Waiting for ${THEM} to come back.`, due: "Walkover in" };
    case "called":
      return {
        words: "Your opponent is waiting. Come back, or you lose without playing.",
        due: "Walkover in",
        urgent: true,
      };
    case "done":
      return { words: doneWords(event) };
    default:
      return { words: watchingWords(event, sittingOut) };
  }
}

/** The players, with team-mates together. */
export function sidesAmong({ standings }: Event, players: string[]): string[][] {
  const sideOf = (id: string): number | string =>
    standings.find(({ player }) => player === id)?.team ?? id;
  const sides = new Set(players.map(sideOf));
  return [...sides].map((side) => players.filter((id) => sideOf(id) === side));
}

function pairedWords({ format }: Event, opponents: string[], result?: MatchOver | null): string {
  const again =
    format === "knockout" &&
    result?.winners.length === 0 &&
    opponents.every((id) => result.players.some(({ player }) => player === id));
  return again ? `Nobody won, so you play ${THEM} again.` : `Next you play ${THEM}.`;
}

function waitingWords({ format }: Event, known: number): string {
  if (format === "knockout") {
    return known === 0
      ? "You are still in. You play when the tables before yours are decided."
      : `Next you play ${THEM}, when the tables before yours are decided.`;
  }
  if (known === 0) return "You play as soon as an opponent is free.";
  return `Next you play ${THEM}, ${known === 1 ? "as soon as they are free" : "whoever is free first"}.`;
}

function doneWords({ format }: Event): string {
  if (format === "arena") return "Time is up. The last matches are being played.";
  return format === "knockout"
    ? "You are out of the knockout, and can watch the rest."
    : "You have no more matches, and can watch the rest.";
}

function watchingWords({ format }: Event, sittingOut: boolean): string {
  if (format !== "arena") {
    return `This event began without you, so you are watching.${sittingOut ? "" : " You enter the next one."}`;
  }
  return sittingOut
    ? "You are watching, and can join in at any time."
    : "This arena takes no more entrants, so you are watching.";
}

/** The label of the button that leaves the queue or joins it; null if that would change nothing. */
export function placeButtonLabel({ step, sitting_out }: Next, { format }: Event): string | null {
  if (step === "done") return null;
  if (step === "playing") return sitting_out ? "Stay in" : "Sit out after this";
  if (step !== "watching") return sitting_out ? "Come back" : "Sit out";
  if (!sitting_out) return null;
  return format === "arena" ? "Join in" : "Enter the next one";
}

/** Whether they sit out of an event that still has a match for them. */
export function offersWayBack({ step, sitting_out }: Next): boolean {
  return sitting_out && step !== "watching" && step !== "done";
}
