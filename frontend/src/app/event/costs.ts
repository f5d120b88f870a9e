// What a step costs in an event, for the questions that come first. It follows docs/play/events.md.

import type { EventState, Format } from "../../generated/protocol";

type Event = Pick<EventState, "format" | "standings" | "grace_seconds">;

/** Whether the event may still have a match for them. */
export function isStillIn({ standings }: Event, player: string | undefined): boolean {
  const own = standings.find((standing) => standing.player === player);
  return !!own && own.status !== "out" && own.results?.includes(".") !== false;
}

function teamGoesOn(whose: "your" | "their"): string {
  return `A bot takes ${whose} place, and the team plays on while one of its people can.`;
}

function hasMate({ standings }: Event, player: string | undefined): boolean {
  const team = standings.find((standing) => standing.player === player)?.team;
  const mates = standings.filter((one) => one.team === team && one.player !== player);
  return team !== undefined && mates.some(({ bot }) => !bot);
}

export function sittingOutCost(event: Event, player?: string): string {
  const { format, grace_seconds: grace } = event;
  if (hasMate(event, player)) return teamGoesOn("your");
  if (format === "arena") return "You keep your points, and are not paired until you come back.";
  return format === "knockout"
    ? `Once your match is due, you have ${grace} s to come back, or you are knocked out.`
    : `Once an opponent has nobody else to play, you have ${grace} s to come back, or they get a walkover.`;
}

export function leavingCost(event: Event, player: string | undefined): string {
  if (!isStillIn(event, player)) return "";
  if (hasMate(event, player)) return teamGoesOn("your");
  if (event.format === "arena") return "Your points stand, and you are not paired again.";
  return event.format === "knockout"
    ? "You are not waited for, so you are out of the knockout."
    : "Your results stand. You are not waited for, so those whom you have yet to meet get a walkover.";
}

export function removalCost(event: Event, player: string, host: string): string {
  if (!isStillIn(event, player)) return "";
  if (hasMate(event, player)) return teamGoesOn("their");
  if (event.format === "arena") return "Their points stand.";
  const hostIsIn = isStillIn(event, host);
  return event.format === "knockout"
    ? `They are out of the knockout${hostIsIn ? ", and so are you if you are to meet them" : ""}.`
    : `Their results stand, and those who have yet to meet them get a walkover${hostIsIn ? ", except you" : ""}.`;
}

export function abandoningCost(format: Format): string {
  if (format === "knockout") {
    return "Nobody wins it, and it is played again. After a table’s fourth match, the draw’s order decides.";
  }
  return `It counts for nobody${format === "round_robin" ? ", and is not played again" : ""}.`;
}

export function resigningCost(format: Format): string {
  return format === "knockout"
    ? "You lose this match, and are out of the knockout."
    : "You lose this match, and stay in the event.";
}
