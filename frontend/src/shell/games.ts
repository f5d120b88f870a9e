// The server's games. Ours are part of this page, and each outside one is a module of its own.

import type { GamePage, GameViews } from "../kit/game/page";
import type { Rules } from "../kit/game/rules";
import { notify } from "../session/notice";
import { listedGames } from "../session/version";
import { hasWords, t } from "../words/say";

type Glue = Rules & { default(): Promise<unknown> };

export interface GameModule {
  page: GamePage;
  rules(): Promise<Glue> | undefined;
}

export class BuiltWithoutRules extends Error {}

const FOLDER = "../../../games/";
const ourPages = import.meta.glob<GamePage>("../../../games/*/page/index.ts", {
  eager: true,
  import: "default",
});
const ourRules = import.meta.glob<Glue>("../../../games/*/page/generated/rules.js");
const games = new Map<string, GameModule>();
for (const [path, page] of Object.entries(ourPages)) {
  const [id = ""] = path.slice(FOLDER.length).split("/");
  const rules = ourRules[`${FOLDER}${id}/page/generated/rules.js`];
  if (rules) games.set(id, { page, rules });
}

/** Outside games first, then the realtime ones, and otherwise by name. `learnGames` fills it. */
export const gameIds: string[] = [];

export async function learnGames(): Promise<void> {
  // Vite's own server lists none.
  const listed = listedGames(document)?.split(",") ?? [...games.keys()];
  const modules = new Map(listed.map((entry) => entry.split("=") as [string, string | undefined]));
  for (const [id, path] of modules) {
    if (!path) continue;
    games.delete(id);
    // One broken game must not take the others with it.
    await import("./outside")
      .then(async ({ importGame }) => games.set(id, await importGame(path)))
      .catch((error: unknown) => console.error(`The page of ${id} failed:`, error));
  }
  const rank = (id: string): number => (modules.get(id) ? 0 : gamePage(id).realtime ? 1 : 2);
  gameIds.push(...[...modules.keys()].sort((a, b) => rank(a) - rank(b) || a.localeCompare(b)));
}

/** The server, or its history, may have a game that this page lacks. That one goes by its id. */
export function gamePage(id: string): GamePage {
  return (
    games.get(id)?.page ?? {
      title: id,
      blurb: "",
      realtime: false,
      Art: () => null,
      howToPlay: [],
      load: () => Promise.reject(new Error(`This page has no game called ${id}.`)),
    }
  );
}

export function optionLabel(game: string, option: string): string {
  const words = option.charAt(0).toUpperCase() + option.slice(1).replaceAll("_", " ");
  const usual = hasWords(`usual-option-${option}`) ? t(`usual-option-${option}`) : words;
  return gamePage(game).optionLabels?.[option] ?? usual;
}

export function loadViews(id: string): Promise<GameViews> {
  const page = gamePage(id);
  // So that it comes beside the game's code, not after it. A failure is reported below.
  if (page.realtime) loadRules(id).catch(() => {});
  return page.load(() => loadRules(id));
}

const loaded = new Map<string, Promise<Rules>>();

/** Fetches it once: a second instance would take the memory from under the first one's objects. */
export function loadRules(id: string): Promise<Rules> {
  const rules = loaded.get(id) ?? fetchRules(id);
  loaded.set(id, rules);
  return rules;
}

async function fetchRules(id: string): Promise<Rules> {
  const rules = await games.get(id)?.rules();
  if (!rules) {
    const why = t("notice-no-rules", { game: id });
    notify(why);
    throw new BuiltWithoutRules(why);
  }
  await rules.default();
  return rules;
}
