// The catalogues, against the code and against one another.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse, Visitor } from "@fluent/syntax";
import { describe, expect, test } from "vitest";
import {
  entriesOf,
  filesIn,
  gamePages,
  headWords,
  languagesOf,
  mentionIn,
  usesIn,
} from "../catalogues.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const LANGUAGES = languagesOf(ROOT);
const EXAMPLES = readdirSync(join(ROOT, "../examples")).map((name) =>
  join(ROOT, "../examples", name, "page"),
);

function sourcesIn(folder) {
  const isOurs = (file) =>
    !/[\\/](generated|admin|lab)[\\/]|\.(test|d)\.ts$/.test(file.slice(folder.length));
  return filesIn(folder, /\.tsx?$/)
    .filter(isOurs)
    .map((file) => ({ file, ...usesIn(file) }));
}

/** The page's catalogue and each game's, with the code that may use it. */
const OWNERS = [
  {
    name: "the page",
    sources: sourcesIn(join(ROOT, "src")),
    files: (language) => filesIn(join(ROOT, "src/words", language), /\.ftl$/),
    languages: LANGUAGES,
  },
  ...[...gamePages(ROOT), ...EXAMPLES.filter(existsSync)].map((page) => ({
    name: basename(join(page, "..")),
    sources: sourcesIn(page),
    files: (language) => [join(page, "words", `${language}.ftl`)].filter(existsSync),
    // A new game starts with fewer.
    languages: EXAMPLES.includes(page)
      ? filesIn(join(page, "words"), /\.ftl$/).map((file) => basename(file, ".ftl"))
      : LANGUAGES,
  })),
];

function nodesOf(entry, type) {
  const found = [];
  const visitor = new Visitor();
  visitor[`visit${type}`] = (node) => {
    found.push(node);
    visitor.genericVisit(node);
  };
  visitor.visit(entry);
  return found;
}

const namesOf = (entry, type) => [...new Set(nodesOf(entry, type).map(({ id }) => id.name))];
const messagesOf = (entries) => entries.filter(({ type }) => type === "Message");
const byId = (entries) => new Map(messagesOf(entries).map((one) => [one.id.name, one]));

function faultsAgainstCode(entries, sources) {
  const [messages, isMentioned, forHead] = [byId(entries), mentionIn(sources), headWords(entries)];
  const faults = [...messages.keys()]
    .filter((id) => !isMentioned(id) && !(id in forHead))
    .map((id) => `${id} is unused`);
  for (const { file, calls, jsxTexts } of sources) {
    for (const text of jsxTexts.filter((one) => /\p{L}/u.test(one)))
      faults.push(`${basename(file)} says "${text.trim()}" itself`);
    for (const { id, pattern, given } of calls) {
      const meant = [...messages.keys()].filter((one) => one === id || pattern?.test(one));
      if ((id || pattern) && meant.length === 0) faults.push(`${id ?? pattern} is missing`);
      if (!given || given.includes(undefined)) continue;
      for (const one of meant) {
        const lacking = namesOf(messages.get(one), "VariableReference").filter(
          (name) => !given.includes(name),
        );
        faults.push(...lacking.map((name) => `${one} is not given $${name}`));
      }
    }
  }
  return faults;
}

/** The forms that a language has for the counts in a game. */
function pluralForms(language) {
  const rules = new Intl.PluralRules(language);
  return new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
}

function faultsAgainstEnglish(entries, english, language) {
  const [messages, originals, forms] = [byId(entries), byId(english), pluralForms(language)];
  const ids = messagesOf(entries).map(({ id }) => id.name);
  const terms = entries.filter(({ type }) => type === "Term").map(({ id }) => id.name);
  const faults = [
    ...[...originals.keys()].filter((id) => !messages.has(id)).map((id) => `${id} is missing`),
    ...ids.filter((id) => !originals.has(id)).map((id) => `${id} is unused`),
    ...ids.filter((id, index) => ids.indexOf(id) !== index).map((id) => `${id} is there twice`),
  ];
  for (const [id, message] of messages) {
    const original = originals.get(id) ?? message;
    const [own, theirs] = [message, original].map((one) => namesOf(one, "VariableReference"));
    faults.push(
      ...own.filter((name) => !theirs.includes(name)).map((name) => `${id} has no $${name}`),
    );
    // A value that only picks a form may not be needed.
    const shown = nodesOf(original, "Placeable")
      .filter(({ expression }) => expression.type !== "SelectExpression")
      .flatMap((part) => namesOf(part, "VariableReference"));
    faults.push(
      ...theirs
        .filter((name) => shown.includes(name) && !own.includes(name))
        .map((name) => `${id} leaves out $${name}`),
    );
    // Another message may come in a later part of the catalogue.
    faults.push(...namesOf(message, "MessageReference").map((name) => `${id} refers to ${name}`));
    faults.push(
      ...namesOf(message, "TermReference")
        .filter((name) => !terms.includes(name))
        .map((name) => `${id} has no -${name}`),
    );
    const known = nodesOf(original, "Variant").map(({ key }) => key.name);
    for (const { selector, variants } of nodesOf(message, "SelectExpression")) {
      const keys = variants.flatMap(({ key }) => key.name ?? []);
      const isPlural =
        selector.id?.name !== "ORDINAL" && keys.some((key) => key !== "other" && forms.has(key));
      const allowed = [...known, "zero", "one", "two", "few", "many", "other"];
      faults.push(
        ...keys.filter((key) => !allowed.includes(key)).map((key) => `${id} has no case [${key}]`),
      );
      const lacking = [...forms].filter(
        (form) => isPlural && !keys.includes(form) && form !== "zero",
      );
      faults.push(...lacking.map((form) => `${id} lacks the plural [${form}]`));
    }
  }
  return faults;
}

describe.each(OWNERS)("$name", ({ sources, files, languages }) => {
  const english = entriesOf(files("en"));

  test("says just the messages that it has, and gives each its values", () => {
    expect(faultsAgainstCode(english, sources)).toEqual([]);
  });

  test.each(languages)("has them all in %s", (language) => {
    expect(faultsAgainstEnglish(entriesOf(files(language)), english, language)).toEqual([]);
  });
});

test("no two catalogues share an id", () => {
  const ids = OWNERS.flatMap(({ files }) => [...byId(entriesOf(files("en"))).keys()]);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test("every refusal that a player can meet, and every name that the server makes up, has its words", () => {
  const rust = (path) => readFileSync(join(ROOT, "../backend", path), "utf8");
  const [forPlayers] = rust("protocol/src/refusal.rs").split("// From here on");
  const refusals = [...forPlayers.matchAll(/^ {4}(\w+)\((.*?)\) \w+ "/gm)];
  const messages = byId(entriesOf(OWNERS[0].files("en")));
  const listed = (path, name) =>
    JSON.parse(
      new RegExp(`${name}: .*? =\\s+(\\[[^;]*)`, "s").exec(rust(path))[1].replace(/,\s*]/, "]"),
    );
  const wanted = [
    ...refusals.map(([, cause]) => `refusal-${cause}`),
    ...listed("core/src/identity.rs", "MOODS").map((word) => `name-mood-${word}`),
    ...listed("core/src/identity.rs", "ANIMALS").map((word) => `name-animal-${word}`),
    ...listed("core/src/room/commands.rs", "BOT_NAMES").map((word) => `name-bot-${word}`),
  ];
  expect(
    [...messages.keys()].filter((id) => /^(refusal|name-(mood|animal|bot))-/.test(id)).sort(),
  ).toEqual(wanted.sort());
  for (const [, cause, params] of refusals) {
    const given = [...params.matchAll(/(\w+):/g)].map(([, name]) => name);
    expect(given, cause).toEqual(
      expect.arrayContaining(namesOf(messages.get(`refusal-${cause}`), "VariableReference")),
    );
  }
});

test("each kind of mistake is found", () => {
  const read = (text) => parse(text, {}).body;
  const english = read("wins = { $count } wins\nspare = Spare");
  const calls = [
    { id: "wins", given: ["cuont"] },
    { id: "wnis", given: [] },
  ];
  expect(
    faultsAgainstCode(english, [{ file: "a.tsx", strings: ["wins"], calls, jsxTexts: ["Hi"] }]),
  ).toEqual([
    "spare is unused",
    'a.tsx says "Hi" itself',
    "wins is not given $count",
    "wnis is missing",
  ]);
  const polish = read("wins = { $cuont ->\n [one] a\n [few] b\n *[other] c\n }\nspair = d");
  expect(faultsAgainstEnglish(polish, english, "pl")).toEqual([
    "spare is missing",
    "spair is unused",
    "wins has no $cuont",
    "wins leaves out $count",
    "wins lacks the plural [many]",
  ]);
});
