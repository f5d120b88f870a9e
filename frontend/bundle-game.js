// Bundles an outside game's page, for `bundler/src/game.rs`, and prints the name of its entry.

import { basename, join } from "node:path";
import { build } from "vite";
import { entriesOf, filesIn, headWords } from "./catalogues.js";

const [project, out] = process.argv.slice(2);

/** The page has one copy of each of these, which `src/shell/outside.ts` lends. */
const LENT = /^(@kickabout\/kit|preact|@preact\/signals|pixi\.js)(\/|$)/;

/** An import map would do the same, but the security policy allows no inline script. */
function borrow(statement, clause = "", module) {
  if (!LENT.test(module)) return statement;
  const list = clause.match(/\{(.*)\}/)?.[1].split(",") ?? [];
  const pairs = list.map((item) => item.trim().split(" as ")).filter(([name]) => name);
  const names = JSON.stringify(pairs.map(([name]) => name));
  const whole = clause.match(/\* as (\S+)/)?.[1];
  const target = whole ?? `{ ${pairs.map((pair) => pair.join(": ")).join(", ")} }`;
  return `const ${target} = await kickaboutBorrow("${module}", ${names});`;
}

/** For link previews. It also has a mistake in a catalogue stop the build. */
function tellServer() {
  const told = filesIn(join(project, "page/words"), /\.ftl$/).map((file) => [
    basename(file, ".ftl"),
    headWords(entriesOf([file])),
  ]);
  this.emitFile({
    type: "asset",
    fileName: "words.json",
    source: JSON.stringify(Object.fromEntries(told)),
  });
}

const { output } = await build({
  root: project,
  base: "./",
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  plugins: [
    {
      name: "borrow",
      renderChunk: (code) => code.replace(/^import (?:(.*) from )?"([^"]+)";$/gm, borrow),
    },
    { name: "words", generateBundle: tellServer },
  ],
  build: {
    outDir: join(out, "dist"),
    emptyOutDir: true,
    assetsDir: "",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      input: join(out, "entry.js"),
      external: LENT,
      preserveEntrySignatures: "strict",
    },
  },
}).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
console.log(output.find(({ isEntry }) => isEntry).fileName);
