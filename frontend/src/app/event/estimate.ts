// About how long an event will take.

import type { FormatSettings } from "../../generated/protocol";

/** With several tables, someone always waits for a slow one. */
const SLOWEST_TABLE = 1.2;

/** `teamSize` is for teams that stay together, each of which is one entrant. */
export function estimate(
  settings: FormatSettings,
  entrants: number,
  matchSeconds: number,
  teamSize = 1,
): string {
  const { format, minutes, table_size, break_seconds: pause } = settings;
  const size = Math.max(2, Math.floor(table_size / teamSize));
  const who = count(entrants, teamSize > 1 ? "team" : "entrant");
  if (format === "arena") {
    const matches = Math.ceil((minutes * 60) / (matchSeconds + pause));
    // Half a match is left, on average, when the time is up.
    const length = duration(minutes * 60 + matchSeconds / 2);
    return `About ${length} with ${who}, and about ${count(matches, "match")} each.`;
  }
  const rounds =
    format === "round_robin"
      ? entrants - 1 + (entrants % 2)
      : 1 + Math.ceil(Math.log2(Math.ceil(entrants / size)));
  const round = matchSeconds * (entrants >= 2 * size ? SLOWEST_TABLE : 1);
  const length = duration(rounds * round + (rounds - 1) * pause);
  const extent =
    format === "round_robin" ? `${count(entrants - 1, "match")} each` : count(rounds, "round");
  return `About ${length} with ${who}: ${extent}.`;
}

/** Rounded more coarsely the longer it is. */
function duration(seconds: number): string {
  const exact = seconds / 60;
  const step = exact < 30 ? 1 : exact < 120 ? 5 : 30;
  const minutes = Math.max(1, Math.round(exact / step) * step);
  return minutes < 120 ? count(minutes, "minute") : count(minutes / 60, "hour");
}

function count(number: number, thing: string): string {
  if (number === 1) return `1 ${thing}`;
  return `${number} ${thing}${thing.endsWith("ch") ? "es" : "s"}`;
}
