// What is printed on the key at each position of the player's own keyboard.

import { signal } from "@preact/signals";
import { recall, remember } from "../../session/saved";
import { hasWords, t } from "../../words/say";

type Names = Record<string, string>;

interface Chromium {
  keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> };
}

const ARROWS: Names = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

const printed = signal<Names>(Object.fromEntries(new URLSearchParams(recall("key_names"))));

// Only Chromium tells the layout, and only on a secure origin.
(globalThis.navigator as Chromium | undefined)?.keyboard?.getLayoutMap().then(
  (layout) => (printed.value = { ...printed.value, ...Object.fromEntries(layout) }),
  () => {},
);

/** Elsewhere, a key's name is learnt when the player chooses it. */
export function learnKeyName({ code, key }: KeyboardEvent): void {
  if (!/^\S$/u.test(key) || code.startsWith("Numpad")) return;
  printed.value = { ...printed.value, [code]: key };
  remember("key_names", String(new URLSearchParams(printed.value)));
}

export function keyName(code: string): string {
  const sign = ARROWS[code] ?? printed.value[code]?.toUpperCase();
  if (sign) return sign;
  if (hasWords(`key-name-${code}`)) return t(`key-name-${code}`);
  if (code.startsWith("Numpad")) return t("key-numpad", { key: code.replace("Numpad", "") });
  return code.replace(/^(Key|Digit)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
}
