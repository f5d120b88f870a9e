// Keeps the address bar and the current visit in step.

import { signal } from "@preact/signals";
import { at, HOME, pathSegments } from "../net/site";
import { SCREEN } from "../session/screen";
import { seekIn } from "../session/seeking";
import { type Face, type Intent, Visit } from "../session/visit";
import { gamePage } from "./games";
import { roomIn, unescaped } from "./invitation";

/** Null outside a room. */
export const currentVisit = signal<Visit | null>(null);

type Place =
  | { kind: "home" | "lab" | "admin" }
  | { kind: "replay" | "event"; id: string }
  | { kind: "link"; code: string };

/** What shows when there is no visit. */
export const place = signal<Place>({ kind: "home" });

export function roomPath(room: string, face?: Face): string {
  return at(`/${face ?? "r"}/${encodeURIComponent(room)}`);
}

/** Shows what the address says. This drops the connection, which keeps the member's place. */
export function followAddress(): void {
  const [section, name] = pathSegments();
  place.value = placeAt(section, name);
  if (section === "r" && name) begin({ kind: "join", room: roomAt(name) });
  else if ((section === "tv" || section === "pad") && name) {
    begin({ kind: "join", room: roomAt(name), face: section });
  } else if (section === "play" && name) begin({ kind: "play", game: unescaped(name) });
  else begin(null);
}

let askBeforeGoing: (() => void) | null = null;

/** Has Back and Forward call `ask` and stay in the room, or with null go as usual. */
export function holdHistory(ask: (() => void) | null): void {
  askBeforeGoing = ask;
}

export function followHistory(): void {
  const visit = currentVisit.value;
  const path = visit?.code && roomPath(visit.code, visit.face);
  if (!path || !askBeforeGoing) followAddress();
  else if (location.pathname !== path) {
    // The step cannot be refused, only undone.
    history.pushState(null, "", path);
    askBeforeGoing();
  }
}

export function go(path: string): void {
  history.pushState(null, "", path);
  followAddress();
}

export function makeRoom(game: string): void {
  history.pushState(null, "", HOME);
  begin({ kind: "create", game });
}

export function quickPlay(game: string): void {
  history.pushState(null, "", HOME);
  begin({ kind: "quick", game });
}

export function enterOpenRoom(room: string, spectate: boolean): void {
  history.pushState(null, "", roomPath(room));
  seekIn(room);
  begin({ kind: "join", room, spectate });
}

export function tryAgain(): void {
  begin(currentVisit.value?.intent ?? null);
}

export function leaveRoom(): void {
  currentVisit.value?.leave();
  go(HOME);
}

/** What cannot be read goes to the server as it is, to be refused like any wrong code. */
function roomAt(segment: string): string {
  return roomIn(`/r/${segment}`) ?? unescaped(segment);
}

function placeAt(section?: string, name?: string): Place {
  if (section === "lab" || section === "admin") return { kind: section };
  if (section === "link") return { kind: section, code: unescaped(name ?? "") };
  if (section?.toLowerCase() === "event" && name) return { kind: "event", id: name };
  return section === "replay" && name ? { kind: "replay", id: unescaped(name) } : { kind: "home" };
}

function begin(intent: Intent | null): void {
  currentVisit.value?.close();
  if (intent) scrollTo(0, 0);
  const face = intent?.kind === "join" ? intent.face : undefined;
  // With the room in the address, a reload returns to it and does not make another.
  const entered = (room: string): void => history.replaceState(null, "", roomPath(room, face));
  currentVisit.value =
    intent && new Visit(intent, gamePage, entered, face === "tv" ? SCREEN : undefined);
}
