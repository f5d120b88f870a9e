import { type Signal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { address, go } from "./address";
import { refresh } from "./answer";
import { type Query, withQuery, zone } from "./api";

/** Earlier than any match. */
const START_OF_HISTORY = "1970-01-01";

export interface Filters {
  /** What the address holds, and the view shows. */
  applied: Query;
  /** What is typed. */
  form: Signal<Query>;
  /** By default, what is typed. */
  apply(query?: Query): void;
}

/** `usual` stands until something is chosen. */
export function useFilters(usual: Query = {}): Filters {
  const { path, query } = address.value;
  const applied = query === null ? usual : Object.fromEntries(new URLSearchParams(query));
  const form = useMemo(() => signal(applied), [path, query]);
  const apply = (chosen = form.value): void => {
    form.value = chosen;
    go(path, chosen);
    refresh();
  };
  return { applied, form, apply };
}

/** A route of the API, asked in the browser's zone. */
export function filtered(route: string, query: Query): string {
  // Given only an end, the API's figures would go back only as far as is usual for them.
  const from = query.from?.trim() || (query.to?.trim() ? START_OF_HISTORY : "");
  return withQuery(route, { ...query, from, tz: zone });
}
