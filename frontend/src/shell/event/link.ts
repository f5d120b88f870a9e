// The lasting link to an event.

import { at } from "../../net/site";
import { unescaped } from "../invitation";

const ID = /(?:^|[^\da-f])([\da-f]{24})(?![\da-f])/;

export function eventPath(id: string): string {
  return at(`/event/${encodeURIComponent(id)}`);
}

/** The id in a link or by itself, whatever was pasted along with it. */
export function eventIn(pasted: string): string | null {
  const text = unescaped(pasted)
    .replace(/\p{Cf}/gu, "")
    .toLowerCase();
  // A mail program's link round ours may have ids of its own.
  const [, afterPath = text] = text.split("/event/");
  return ID.exec(afterPath)?.[1] ?? null;
}
