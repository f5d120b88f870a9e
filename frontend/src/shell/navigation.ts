// Keeps the address bar and the current visit in step.

import { signal } from "@preact/signals";
import { type Intent, Visit } from "../session/visit";
import { gamePage } from "./games";

/** Null outside a room. */
export const currentVisit = signal<Visit | null>(null);

type Place = { kind: "home" | "lab" | "admin" } | { kind: "replay"; id: string };

/** What shows when there is no visit. */
export const place = signal<Place>({ kind: "home" });

export function roomPath(room: string): string {
  return `/r/${encodeURIComponent(room)}`;
}

/** Shows what the address says. This drops the connection, which keeps the member's place. */
export function followAddress(): void {
  const [, section, name] = location.pathname.split("/");
  place.value = placeAt(section, name);
  if (section === "r" && name) begin({ kind: "join", room: unescaped(name) });
  else if (section === "play" && name) begin({ kind: "play", game: unescaped(name) });
  else begin(null);
}

export function go(path: string): void {
  history.pushState(null, "", path);
  followAddress();
}

export function makeRoom(game: string): void {
  history.pushState(null, "", "/");
  begin({ kind: "create", game });
}

export function tryAgain(): void {
  begin(currentVisit.value?.intent ?? null);
}

export function leaveRoom(): void {
  currentVisit.value?.link.send({ type: "LEAVE_ROOM" });
  go("/");
}

function placeAt(section?: string, name?: string): Place {
  if (section === "lab" || section === "admin") return { kind: section };
  return section === "replay" && name ? { kind: "replay", id: unescaped(name) } : { kind: "home" };
}

function begin(intent: Intent | null): void {
  currentVisit.value?.close();
  if (intent) scrollTo(0, 0);
  // With the room in the address, a reload returns to it and does not make another.
  const entered = (room: string): void => history.replaceState(null, "", roomPath(room));
  currentVisit.value = intent && new Visit(intent, gamePage, entered);
}

function unescaped(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
