// The page's language, which the server has chosen, and its catalogues.

// An outside game's type check reaches this file, but no folder of ours.
/// <reference path="./virtual.d.ts" />

import catalogues from "virtual:words";
import { FluentBundle, FluentResource, type FluentValue } from "@fluent/bundle";
import { disguise, PSEUDO } from "./pseudo";

const tag = globalThis.document?.documentElement?.lang ?? "en";
export const language = tag in catalogues ? tag : "en";
/** Each one's tag, and its own name for itself. */
export const LANGUAGES = Object.entries(catalogues).map(([tag, { name }]) => ({ tag, name }));
export const isEnglish = tag === "en";
export const isRightToLeft = globalThis.document?.dir === "rtl";

const regional = globalThis.navigator?.languages?.find((one) => one.split("-")[0] === language);
/** For `Intl`. Digits are the same everywhere, as on the scoreboards. */
export const locale = new Intl.Locale(tag === PSEUDO ? "el" : (regional ?? language), {
  numberingSystem: "latn",
}).toString();

function newBundle(rules: string): FluentBundle {
  const ordinals = new Intl.PluralRules(rules, { type: "ordinal" });
  const ORDINAL = ([place]: FluentValue[]): string => ordinals.select(Number(place?.valueOf()));
  return new FluentBundle(rules, {
    functions: { ORDINAL },
    transform: tag === PSEUDO ? disguise : undefined,
  });
}

/** The second has the English of an outside game that lacks the language. */
export const bundles = [newBundle(locale), newBundle("en")] as const;

const PARTS = ["home", "lobby", "later"] as const;
export type Part = (typeof PARTS)[number];

const loading = new Map<Part, Promise<void>>();

async function loadPart(part: Part): Promise<void> {
  const text = (await catalogues[language]?.[part]())?.default ?? "";
  bundles[0].addResource(new FluentResource(text));
}

/** With the parts before it. */
export async function loadWords(last: Part): Promise<void> {
  // The pseudo-language needs the English refusals, which come last.
  const wanted = tag === PSEUDO ? PARTS : PARTS.slice(0, PARTS.indexOf(last) + 1);
  for (const part of wanted) loading.set(part, loading.get(part) ?? loadPart(part));
  await Promise.all(wanted.map((part) => loading.get(part)));
}

/** By their paths, such as `/page/words/de.ftl`. */
export type GameWords = Record<string, () => Promise<{ default: string }>>;

/** A translation that lags behind the English is filled in from it. */
export async function loadGameWords(files: GameWords): Promise<void> {
  const load = async (bundle: FluentBundle, tag: string): Promise<void> => {
    const text = (await files[`/page/words/${tag}.ftl`]?.())?.default ?? "";
    bundle.addResource(new FluentResource(text));
  };
  await Promise.all([load(bundles[0], language), load(bundles[1], "en")]);
}
