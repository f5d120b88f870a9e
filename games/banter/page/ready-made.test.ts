import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { translated } from "./ready-made";

vi.mock("@kickabout/kit", () => ({ t: (id) => id }));

test("each prompt and ready-made answer of the rules has a message of its own", () => {
  const rules = readFileSync(new URL("../src/words.rs", import.meta.url), "utf8");
  const texts = Array.from(rules.matchAll(/^ {4}"(.+)",$/gm), ([, text]) => text);
  const ids = texts.map(translated).filter((id) => id.startsWith("banter-line-"));
  expect(texts.length).toBeGreaterThan(100);
  expect(new Set(ids).size).toBe(texts.length);
});

test.each(["wet socks", "Wet socks!", "Banter", "constructor"])("%s stays as typed", (text) => {
  expect(translated(text)).toBe(text);
});
