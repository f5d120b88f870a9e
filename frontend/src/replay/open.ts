// Fetches a replay and all that it takes to show it.

import type { MatchOver, Options } from "../generated/protocol";
import type { GameViews } from "../kit/game/page";
import type { Replay } from "../kit/game/rules";
import { withdraw } from "../session/notice";
import { BuiltWithoutRules, gameIds, loadRules, loadViews } from "../shell/games";
import { resultOf, type StoredMatch } from "../shell/stored-match";

interface StoredReplay {
  match: StoredMatch;
  rules_version: number;
  seed: string;
  options: Options;
  log: string;
  texts?: unknown[];
}

export interface Opened {
  stored: StoredMatch;
  rulesVersion: number;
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

function noSuchGame(game: string): Problem {
  return {
    title: OTHER_RULES.title,
    text: `It is a match of ${game}, a game that this server no longer has. Its result is kept.`,
  };
}

export function openReplay(id: string): Promise<Opened | Problem> {
  return load(id).catch((error: unknown) => {
    if (!(error instanceof BuiltWithoutRules)) return UNREACHABLE;
    // This page has room to say it, so it needs no notice too.
    withdraw(error.message);
    return { title: OTHER_RULES.title, text: error.message };
  });
}

async function load(id: string): Promise<Opened | Problem> {
  const response = await fetch(`/api/replays/${encodeURIComponent(id)}`);
  if (!response.ok) return [400, 404].includes(response.status) ? UNKNOWN : UNREACHABLE;
  const stored: StoredReplay = await response.json();
  const { match, rules_version: rulesVersion, seed, options, log, texts = [] } = stored;
  if (!gameIds.includes(match.game)) return noSuchGame(match.game);
  const [views, rules] = await Promise.all([loadViews(match.game), loadRules(match.game)]);
  if (!rules.has_rules(rulesVersion)) return OTHER_RULES;
  try {
    const result = resultOf(match);
    const scores = Uint32Array.from(result.scores);
    const replay = rules.replay(
      rulesVersion,
      bytes(seed),
      JSON.stringify(options),
      bytes(log),
      scores,
      Uint8Array.from(result.players.flatMap(({ team }) => team ?? [])),
      JSON.stringify(texts),
    );
    return { stored: match, rulesVersion, result, replay, View: views.Replay };
  } catch {
    return DAMAGED;
  }
}

function bytes(hex: string): Uint8Array {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}
