// The rules send their prompts and ready-made answers in English, just as they send what players
// type. So each is known by its exact text in the English catalogue.

import { t } from "@kickabout/kit";
import english from "./words/en.ftl?raw";

const lines = english.matchAll(/^banter-line-(\S+) = (.+)$/gm);
const keys = new Map(Array.from(lines, ([, key, text]) => [text, key]));

/** Any other text is a player's own, and stays as it is. */
export function translated(text: string): string {
  const key = keys.get(text);
  return key ? t(`banter-line-${key}`) : text;
}
