// Carries a result and the final position across a reload. The server keeps no finished position.

import type { TurnView } from "../generated/protocol";
import { FIRST_RULES, type ShownMatch } from "./match";
import { wholeSeats } from "./older";
import { recallInTab, rememberInTab } from "./tab";

/** Any longer, and the room may have played another match. */
const FRESH_MS = 60_000;

interface LastResult {
  room: string;
  match: ShownMatch;
  view: TurnView | null;
}

export function keepLastResult(last: LastResult): void {
  rememberInTab("last_result", JSON.stringify({ ...last, keptAtMs: Date.now() }));
}

export function takeLastResult(room: string): LastResult | null {
  const text = recallInTab("last_result");
  rememberInTab("last_result", null);
  try {
    const last = text && JSON.parse(text);
    if (last?.room !== room || !(Date.now() - last.keptAtMs < FRESH_MS)) return null;
    // The page before the reload may have been an older one.
    const match = wholeSeats({ rulesVersion: FIRST_RULES, ...last.match });
    return { ...last, match: { ...match, result: wholeSeats(match.result) } };
  } catch {
    return null;
  }
}
