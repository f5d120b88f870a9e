// What a step costs in an event, for the questions that come first. It follows docs/play/events.md.

import type { Format } from "../../generated/protocol";
import { t } from "../../words/say";
import { type Event, hasMate, isStillIn } from "./leaving";

export function sittingOutCost(event: Event, player?: string): string {
  if (hasMate(event, player)) return t("cost-your-team");
  return t("cost-sit-out", { format: event.format, seconds: event.grace_seconds });
}

export function removalCost(event: Event, player: string, host: string): string {
  if (!isStillIn(event, player)) return "";
  if (hasMate(event, player)) return t("cost-their-team");
  const { format } = event;
  const isRival = format !== "arena" && isStillIn(event, host);
  return isRival ? t("cost-remove-rival", { format }) : t("cost-remove", { format });
}

export function abandoningCost(format: Format): string {
  return t("cost-abandon", { format });
}

export function resigningCost(format: Format): string {
  return t("cost-resign", { format });
}
