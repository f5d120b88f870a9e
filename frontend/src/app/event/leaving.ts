// What leaving an event costs. It is apart from the other costs, since a lobby loads it.

import type { EventState } from "../../generated/protocol";
import { t } from "../../words/say";

export type Event = Pick<EventState, "format" | "standings" | "grace_seconds">;

/** Whether the event may still have a match for them. */
export function isStillIn({ standings }: Event, player: string | undefined): boolean {
  const own = standings.find((standing) => standing.player === player);
  return !!own && own.status !== "out" && own.results?.includes(".") !== false;
}

export function hasMate({ standings }: Event, player: string | undefined): boolean {
  const team = standings.find((standing) => standing.player === player)?.team;
  const mates = standings.filter((one) => one.team === team && one.player !== player);
  return team !== undefined && mates.some(({ bot }) => !bot);
}

export function leavingCost(event: Event, player: string | undefined): string {
  if (!isStillIn(event, player)) return "";
  return hasMate(event, player) ? t("cost-your-team") : t("cost-leave", { format: event.format });
}
