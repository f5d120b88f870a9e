// Reads the catalogues, and finds which messages the code uses: for the build, and for the checks.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse, Resource, serialize } from "@fluent/syntax";
import { parseSync, Visitor } from "vite";

const PARTS = ["home", "lobby", "later"];
const SAYERS = ["t", "rich", "hasWords"];

export function filesIn(folder, pattern) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}

/** The messages and terms in Fluent files, with no comments. A line that cannot be read throws. */
export function entriesOf(files) {
  return files.flatMap((file) => {
    const { body } = parse(readFileSync(file, "utf8"), { withSpans: false });
    const junk = body.find(({ type }) => type === "Junk");
    if (junk) throw new Error(`${file}: ${junk.annotations[0].message}, in: ${junk.content}`);
    return body.filter(({ id }) => id).map((entry) => Object.assign(entry, { comment: null }));
  });
}

export function textOf(entries) {
  return serialize(new Resource(entries), {}).replace(/^ +/gm, " ");
}

/** For the server, which has no Fluent: the messages that it puts in the page's head. */
export function headWords(entries) {
  const isForHead = ({ id }) => /^(language|head)-|-invitation$/.test(id.name);
  const spell = (part) => part.value ?? `{${part.expression.id.name}}`;
  const pairs = entries
    .filter(isForHead)
    .map(({ id, value }) => [id.name, value.elements.map(spell).join("")]);
  return Object.fromEntries(pairs);
}

/** What a source file imports, each string in it, and each call that says a message. */
export function usesIn(file) {
  const uses = { imports: [], strings: [], calls: [], jsxTexts: [] };
  const imported = ({ source, importKind, exportKind }) => {
    if (source && importKind !== "type" && exportKind !== "type") uses.imports.push(source.value);
  };
  new Visitor({
    ImportDeclaration: imported,
    ExportNamedDeclaration: imported,
    Literal: ({ value }) => uses.strings.push(value),
    JSXText: ({ value }) => uses.jsxTexts.push(value),
    CallExpression: ({ callee, arguments: [id, values] }) => {
      if (!SAYERS.includes(callee.name)) return;
      const parts = id.quasis?.map(({ value }) => value.raw);
      const given = values ? values.properties?.map(({ key }) => key?.name) : [];
      uses.calls.push({
        id: id.value,
        pattern: parts && new RegExp(`^${parts.join(".+")}$`),
        given: callee.name === "hasWords" ? undefined : given,
      });
    },
  }).visit(parseSync(file, readFileSync(file, "utf8")).program);
  return uses;
}

/** Gives whether any of those files may say a message. */
export function mentionIn(allUses) {
  const strings = new Set(allUses.flatMap((uses) => uses.strings));
  const patterns = allUses.flatMap(({ calls }) => calls.flatMap(({ pattern }) => pattern ?? []));
  return (id) => strings.has(id) || patterns.some((pattern) => pattern.test(id));
}

export function gamePages(root) {
  const games = join(root, "../games");
  return readdirSync(games)
    .map((id) => join(games, id, "page"))
    .filter(existsSync);
}

export function languagesOf(root) {
  const folders = readdirSync(join(root, "src/words"), { withFileTypes: true });
  return folders.filter((one) => one.isDirectory()).map(({ name }) => name);
}

/** The page's, and those of its own games. */
export function catalogueFiles(root, language) {
  const ofGames = gamePages(root).map((page) => join(page, "words", `${language}.ftl`));
  return [...filesIn(join(root, "src/words", language), /\.ftl$/), ...ofGames.filter(existsSync)];
}

/** The uses of these files and of all that they import, by file. */
function usesFrom(root, starts) {
  const found = new Map(starts.map((file) => [file, usesIn(file)]));
  for (const [file, { imports }] of found) {
    for (const name of imports) {
      const path = name.startsWith(".")
        ? join(dirname(file), name)
        : name.replace("@kickabout", join(root, "src"));
      const source = [".ts", ".tsx", "/index.ts"].map((end) => path + end).find(existsSync);
      if (source && !found.has(source)) found.set(source, usesIn(source));
    }
  }
  return found;
}

/** What is fetched for home, and what for home and a lobby. */
export function firstSources(root) {
  const home = [
    join(root, "src/main.tsx"),
    ...gamePages(root).map((page) => join(page, "index.ts")),
  ];
  return {
    home: usesFrom(root, home),
    lobby: usesFrom(root, [...home, join(root, "src/app/room/room.tsx")]),
  };
}

/** Gives the part that a message or a term is in. */
function partsIn(root) {
  const { home, lobby } = firstSources(root);
  const [atHome, inLobby] = [home, lobby].map((uses) => mentionIn([...uses.values()]));
  return ({ type, id: { name } }, language) => {
    // Home shows none, and the server's own sentences are English.
    if (name.startsWith("refusal-")) return language === "en" ? "later" : "lobby";
    return type === "Term" || atHome(name) ? "home" : inLobby(name) ? "lobby" : "later";
  };
}

/** Makes a module of each part of each language. `words.json` tells the server of the first. */
export function cataloguesPlugin(root) {
  const languages = languagesOf(root);
  const filesOf = (language) => catalogueFiles(root, language);
  const head = (language) => headWords(entriesOf(filesOf(language)));
  let partOf;
  return {
    name: "catalogues",
    resolveId: (id) => (id.startsWith("virtual:words") ? `\0${id}` : null),
    watchChange: () => {
      partOf = undefined;
    },
    load(id) {
      if (id === "\0virtual:words") {
        const part = (language, name) =>
          `${name}: () => import("virtual:words/${language}-${name}")`;
        const line = (language) =>
          `"${language}": { name: ${JSON.stringify(head(language)["language-name"])}, ${PARTS.map((name) => part(language, name))} }`;
        return `export default { ${languages.map(line)} };`;
      }
      const [, language, part] = /^\0virtual:words\/(.+)-(\w+)$/.exec(id) ?? [];
      if (!language) return null;
      for (const file of filesOf(language)) this.addWatchFile(file);
      partOf ??= partsIn(root);
      const entries = entriesOf(filesOf(language)).filter(
        (entry) => partOf(entry, language) === part,
      );
      return `export default ${JSON.stringify(textOf(entries))};`;
    },
    generateBundle(_, bundle) {
      const fileOf = (language) =>
        Object.values(bundle).find(({ facadeModuleId }) =>
          facadeModuleId?.endsWith(`/${language}-home`),
        ).fileName;
      const told = languages.map((language) => [
        language,
        { ...head(language), file: fileOf(language) },
      ]);
      this.emitFile({
        type: "asset",
        fileName: "words.json",
        source: JSON.stringify(Object.fromEntries(told)),
      });
    },
  };
}
