// Fetches a replay and all that it takes to show it.

import type { MatchOver, Options } from "../generated/protocol";
import type { GameViews } from "../kit/game/page";
import type { Replay } from "../kit/game/rules";
import { at } from "../net/site";
import { withdraw } from "../session/notice";
import { BuiltWithoutRules, gameIds, loadRules, loadViews } from "../shell/games";
import { resultOf, type StoredMatch } from "../shell/stored-match";
import { t } from "../words/say";
import { readJson } from "../words/wire";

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

function unreachable(): Problem {
  return { title: t("replay-unreachable"), text: t("replay-unreachable-why"), passing: true };
}

function cannotShow(text: string): Problem {
  return { title: t("replay-cannot"), text };
}

export function openReplay(id: string): Promise<Opened | Problem> {
  return load(id).catch((error: unknown) => {
    if (!(error instanceof BuiltWithoutRules)) return unreachable();
    // This page has room to say it, so it needs no notice too.
    withdraw(error.message);
    return cannotShow(error.message);
  });
}

async function load(id: string): Promise<Opened | Problem> {
  const response = await fetch(at(`/api/replays/${encodeURIComponent(id)}`));
  if ([400, 404].includes(response.status))
    return { title: t("replay-unknown"), text: t("replay-unknown-why") };
  if (!response.ok) return unreachable();
  const stored: StoredReplay = await readJson(response);
  const { match, rules_version: rulesVersion, seed, options, log, texts = [] } = stored;
  if (!gameIds.includes(match.game)) return cannotShow(t("replay-no-game", { game: match.game }));
  const [views, rules] = await Promise.all([loadViews(match.game), loadRules(match.game)]);
  if (!rules.has_rules(rulesVersion)) return cannotShow(t("replay-other-rules"));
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
    return { title: t("replay-damaged"), text: t("replay-damaged-why") };
  }
}

function bytes(hex: string): Uint8Array {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}
