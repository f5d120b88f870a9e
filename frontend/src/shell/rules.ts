// The only way to a game's WebAssembly.

import type { Rules } from "../kit/game/rules";

const loaded = new Map<string, Promise<Rules>>();

/** Fetches it once: a second instance would take the memory from under the first one's objects. */
export function loadRules(game: string): Promise<Rules> {
  const rules = loaded.get(game) ?? fetchRules(game);
  loaded.set(game, rules);
  return rules;
}

type Glue = Rules & { default(): Promise<unknown> };
const glue = import.meta.glob<Glue>("../../../games/*/page/generated/rules.js");

async function fetchRules(game: string): Promise<Rules> {
  const rules = await glue[`../../../games/${game}/page/generated/rules.js`]?.();
  if (!rules) throw new Error(`${game} has no WebAssembly`);
  await rules.default();
  return rules;
}
