// The address's fragment names the view and holds its filters, so Back, reload and links work.

import { signal } from "@preact/signals";
import { type Query, withQuery } from "./api";

interface Address {
  /** Such as `matches`, or `player/ID`. */
  path: string;
  /** Null if nothing was chosen, which is not the same as choosing no filters. */
  query: string | null;
}

export const address = signal(read());

/** By section, so that coming back to one finds it as it was left. */
const lastLinks = new Map<string, string>();

function read(): Address {
  const [path = "", ...query] = location.hash.slice(1).split("?");
  return { path: path || "matches", query: query.length > 0 ? query.join("?") : null };
}

export function followFragment(): void {
  const now = read();
  lastLinks.set(now.path.split("/")[0] ?? "", location.hash);
  if (now.path !== address.peek().path) scrollTo(0, 0);
  address.value = now;
}

export function linkTo(path: string, query: Query): string {
  return `#${withQuery(path, query)}`;
}

export function linkBackTo(section: string): string {
  return lastLinks.get(section) || `#${section}`;
}

export function go(path: string, query: Query): void {
  location.hash = linkTo(path, query);
  followFragment();
}
