// About how long an event will take.

import type { FormatSettings } from "../../generated/protocol";
import { t } from "../../words/say";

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
  const who = t(teamSize > 1 ? "estimate-teams" : "estimate-entrants", { count: entrants });
  if (format === "arena") {
    const matches = Math.ceil((minutes * 60) / (matchSeconds + pause));
    // Half a match is left, on average, when the time is up.
    const length = duration(minutes * 60 + matchSeconds / 2);
    return t("estimate-arena", { length, who, count: matches });
  }
  const rounds =
    format === "round_robin"
      ? entrants - 1 + (entrants % 2)
      : 1 + Math.ceil(Math.log2(Math.ceil(entrants / size)));
  const round = matchSeconds * (entrants >= 2 * size ? SLOWEST_TABLE : 1);
  const length = duration(rounds * round + (rounds - 1) * pause);
  return format === "round_robin"
    ? t("estimate-round-robin", { length, who, count: entrants - 1 })
    : t("estimate-knockout", { length, who, count: rounds });
}

/** Rounded more coarsely the longer it is. */
function duration(seconds: number): string {
  const exact = seconds / 60;
  const step = exact < 30 ? 1 : exact < 120 ? 5 : 30;
  const minutes = Math.max(1, Math.round(exact / step) * step);
  return minutes < 120
    ? t("estimate-minutes", { count: minutes })
    : t("estimate-hours", { count: minutes / 60 });
}
