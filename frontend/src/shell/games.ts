// The games that this page can draw: each folder under `games/`, by its name.

import type { GamePage, GameViews } from "../kit/game/page";
import { loadRules } from "./rules";

const found = import.meta.glob<GamePage>("../../../games/*/page/index.ts", {
  eager: true,
  import: "default",
});
const pages = new Map(Object.entries(found).map(([path, page]) => [folderOf(path), page]));

/** The realtime games first, and otherwise by name. */
export const gameIds: string[] = [...pages.keys()].sort(
  (a, b) => Number(gamePage(b).realtime) - Number(gamePage(a).realtime) || a.localeCompare(b),
);

/** The server, or its history, may have a game that this page lacks. That one goes by its id. */
export function gamePage(id: string): GamePage {
  return (
    pages.get(id) ?? {
      title: id,
      blurb: "",
      realtime: false,
      Art: () => null,
      optionLabels: {},
      howToPlay: [],
      load: () => Promise.reject(new Error(`This page has no game called ${id}.`)),
    }
  );
}

export function loadViews(id: string): Promise<GameViews> {
  const page = gamePage(id);
  // So that it comes beside the game's code, not after it. A failure is reported below.
  if (page.realtime) loadRules(id).catch(() => {});
  return page.load(() => loadRules(id));
}

function folderOf(path: string): string {
  return path.split("/").at(-3) ?? path;
}
