// Fetches a replay and all that it takes to show it.

import { type GameViews, games } from "../games/registry";
import loadWasm, { Replay } from "../generated/kickabout";
import type { MatchOver, Options } from "../generated/protocol";
import type { StoredMatch } from "./stored";

interface StoredReplay {
  match: StoredMatch;
  rules_version: number;
  seed: string;
  options: Options;
  log: string;
}

export interface Opened {
  stored: StoredMatch;
  result: MatchOver;
  /** The caller frees it. */
  replay: Replay;
  View: GameViews["Replay"];
}

export interface Problem {
  title: string;
  text: string;
  /** Whether another try may go better. */
  passing?: boolean;
}

const UNKNOWN: Problem = {
  title: "No such replay",
  text: "The link may be mistyped, or the match is still being played, or it is no longer kept.",
};
const OTHER_RULES: Problem = {
  title: "This replay cannot be shown",
  text: "The match was played under another version of the rules.",
};
const DAMAGED: Problem = {
  title: "This replay is damaged",
  text: "The record of the match does not lead to its result.",
};
const UNREACHABLE: Problem = {
  title: "The replay could not be loaded",
  text: "The server did not answer. Try again in a moment.",
  passing: true,
};

export function openReplay(id: string): Promise<Opened | Problem> {
  return load(id).catch(() => UNREACHABLE);
}

async function load(id: string): Promise<Opened | Problem> {
  const response = await fetch(`/api/replays/${encodeURIComponent(id)}`);
  if (!response.ok) return [400, 404].includes(response.status) ? UNKNOWN : UNREACHABLE;
  const { match, rules_version, seed, options, log }: StoredReplay = await response.json();
  if (!Object.hasOwn(games, match.game)) return OTHER_RULES;
  // One after the other: a realtime game loads the WebAssembly too, and there must be only one.
  const { Replay: View } = await games[match.game].load();
  await loadWasm();
  if (rules_version !== Replay.rules_version(match.game)) return OTHER_RULES;
  try {
    const result = resultOf(match);
    const scores = Uint32Array.from(result.scores);
    const replay = new Replay(match.game, bytes(seed), JSON.stringify(options), bytes(log), scores);
    return { stored: match, result, replay, View };
  } catch {
    return DAMAGED;
  }
}

function resultOf({ id, game, reason, players }: StoredMatch): MatchOver {
  const bySeat = [...players].sort((a, b) => a.seat - b.seat);
  return {
    match: id,
    game,
    reason,
    players: bySeat.map(({ id, name, bot }) => ({ player: id, name, bot })),
    scores: bySeat.map(({ score }) => score),
    winners: bySeat.filter(({ won }) => won).map(({ seat }) => seat),
    stored: true,
  };
}

function bytes(hex: string): Uint8Array {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}
