// The only way to a game's WebAssembly.

import type { Rules } from "../kit/game/rules";

const loaded = new Map<string, Promise<Rules>>();

/** Fetches it once: a second instance would take the memory from under the first one's objects. */
export function loadRules(game: string): Promise<Rules> {
  const rules = loaded.get(game) ?? fetchRules(game);
  loaded.set(game, rules);
  return rules;
}

let started: Promise<unknown> | undefined;

async function fetchRules(game: string): Promise<Rules> {
  const { default: init, Replay, Session } = await import("../generated/kickabout");
  started ??= init();
  await started;
  return {
    has_rules: (version) => version === Replay.rules_version(game),
    session: (_version, seat) => new Session(game, seat),
    replay: (_version, ...stored) => new Replay(game, ...stored),
  };
}
