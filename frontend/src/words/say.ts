// Sentences, lists, numbers and dates in the reader's language. Call these when the words are
// needed, never while a module loads: its catalogue may not have come yet.

import type { ComponentChild, ComponentChildren } from "preact";
import { bundles, isRightToLeft, locale } from "./language";

type Value = string | number | Date;

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Stands round an element's number in a sentence. */
const SLOT = "\ufffc";

export function withoutIsolates(text: string): string {
  return text.replace(/[\u2068\u2069]/g, "");
}

/** Each value has marks round it that keep it from reordering its neighbours. Most text needs none. */
function tidy(text: string): string {
  return isRightToLeft || RIGHT_TO_LEFT.test(text) ? text : withoutIsolates(text);
}

export function hasWords(id: string): boolean {
  return bundles.some((bundle) => bundle.hasMessage(id));
}

/** The message `id`, with its values filled in. */
export function t(id: string, values?: Record<string, Value>): string {
  const bundle = bundles.find((one) => one.hasMessage(id));
  const pattern = bundle?.getMessage(id)?.value;
  const faults: Error[] = [];
  const text = pattern ? bundle.formatPattern(pattern, values, faults) : id;
  if (!pattern || faults.length > 0) console.error(`The message ${id}:`, faults[0] ?? "missing");
  return tidy(text);
}

/** Like `t`, where a value can be an element, such as a name or a link. */
export function rich(
  id: string,
  values: Record<string, Value | ComponentChildren>,
): ComponentChildren {
  const elements: ComponentChildren[] = [];
  const plain = Object.entries(values).map(([name, value]): [string, Value] => {
    if (typeof value === "number" || value instanceof Date) return [name, value];
    if (typeof value === "string") return [name, value.replaceAll(SLOT, "")];
    return [name, SLOT + (elements.push(value) - 1) + SLOT];
  });
  const parts = t(id, Object.fromEntries(plain)).split(SLOT);
  return parts.map((part, index) => (index % 2 ? elements[Number(part)] : part));
}

type Joint = "and" | "or" | "comma";

function listFormat(joint: Joint): Intl.ListFormat {
  const type = ({ and: "conjunction", or: "disjunction", comma: "unit" } as const)[joint];
  // Our English has no comma before "and".
  return new Intl.ListFormat(locale.startsWith("en") ? "en-GB" : locale, {
    type,
    style: joint === "comma" ? "short" : "long",
  });
}

/** Such as "Ada, Bo and Cy". */
export function list(items: string[], joint: Joint = "and"): string {
  return tidy(listFormat(joint).format(items.map((item) => `\u2068${item}\u2069`)));
}

export function richList(items: ComponentChild[], joint: Joint = "and"): ComponentChildren {
  const parts = listFormat(joint).formatToParts(items.map((_, index) => String(index)));
  return parts.map(({ type, value }) => (type === "element" ? items[Number(value)] : value));
}

export function number(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(locale, options);
}

export function date(time: string | number, options: Intl.DateTimeFormatOptions): string {
  return new Date(time).toLocaleString(locale, options);
}
