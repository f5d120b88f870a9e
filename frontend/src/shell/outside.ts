// Imports an outside game's module, and lends it the page's own copy of what they share. The other
// end is `bundle-game.js`.

import type { GamePage } from "../kit/game/page";
import { loadGameWords, loadWords } from "../words/language";

const LENT: Record<string, () => Promise<object>> = {
  "@kickabout/kit": () => import("../kit/index"),
  "@kickabout/kit/realtime": () => import("../kit/realtime"),
  "@kickabout/kit/stage": () => import("../kit/stage"),
  "@kickabout/kit/turns": () => import("../kit/turns"),
  "@preact/signals": () => import("@preact/signals"),
  preact: () => import("preact"),
  "preact/hooks": () => import("preact/hooks"),
  "preact/jsx-runtime": () => import("preact/jsx-runtime"),
};

async function kickaboutBorrow(name: string, wanted: string[]): Promise<object> {
  const module = await LENT[name]?.();
  if (!module) throw new Error(`A game can import ${Object.keys(LENT).join(", ")}; not ${name}.`);
  const missing = wanted.filter((part) => !(part in module));
  if (missing.length > 0) throw new Error(`${name} has no ${missing.join(", ")}.`);
  return module;
}

export async function importGame<Glue>(
  path: string,
): Promise<{ page: GamePage; rules(): Promise<Glue> | undefined }> {
  Object.assign(globalThis, { kickaboutBorrow });
  const { page, rules, words } = await import(/* @vite-ignore */ path);
  // Its page may use the kit's words as well as its own.
  await Promise.all([loadGameWords(words), loadWords("later")]);
  return { page: (await page()).default, rules };
}
