import { afterEach, describe, expect, test, vi } from "vitest";
import ENGLISH from "./en/names.ftl?raw";
import { LANGUAGES } from "./language";

async function wireIn(lang) {
  vi.resetModules();
  vi.stubGlobal("document", { documentElement: { lang } });
  await (await import("./language")).loadWords("lobby");
  return import("./wire");
}

afterEach(() => vi.unstubAllGlobals());

describe("in German", () => {
  test("a made-up name is shown translated, and goes back as the server's own", async () => {
    const { inOwnWords, nameAsSent } = await wireIn("de");
    const { members } = inOwnWords({ members: [{ player: "a1", name: "Nimble Badger" }] });
    expect(members[0].name).toBe("Flinker Dachs");
    expect(nameAsSent("Flinker Dachs")).toBe("Nimble Badger");
  });

  test.each(["Ada", "Bolt", "Brave Ada", "Nimble Badger II", "nimble badger"])(
    "the typed name %s is untouched",
    async (name) => {
      const { inOwnWords, nameAsSent } = await wireIn("de");
      expect([inOwnWords({ player: "a1", name }).name, nameAsSent(name)]).toEqual([name, name]);
    },
  );

  test("a limit is named as the operator sets it", async () => {
    const { inOwnWords } = await wireIn("de");
    const refusal = { cause: "at_capacity", params: { limit: "rooms", value: 5000 }, message: "" };
    expect(inOwnWords(refusal).message).toBe("Der Server ist voll (rooms=5000).");
  });

  test("a bot keeps its number", async () => {
    const { inOwnWords } = await wireIn("de");
    expect(inOwnWords({ player: "bot-1", name: "Bolt 2" }).name).toBe("Bolzen 2");
  });

  test("a refusal has its values, and one with no message stays as it came", async () => {
    const { inOwnWords } = await wireIn("de");
    const shown = (cause) => inOwnWords({ cause, params: { most: 32 }, message: "No." }).message;
    expect(shown("name_too_long")).toBe("Ein Name darf höchstens 32 Zeichen haben.");
    expect(shown("from_a_newer_server")).toBe("No.");
  });
});

test.each(LANGUAGES)("in $name, made-up names differ and fit a name's length", async ({ tag }) => {
  const { shownName } = await wireIn(tag);
  const [moods, animals] = ["mood", "animal"].map((kind) =>
    ENGLISH.match(new RegExp(`(?<=^name-${kind}-)\\w+`, "gm")),
  );
  const names = moods.flatMap((mood) => animals.map((animal) => shownName(`${mood} ${animal}`)));
  expect(new Set(names).size).toBe(16 * 16);
  expect(names.filter((name) => name.length > 32)).toEqual([]);
});
