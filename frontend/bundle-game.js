// Bundles an outside game's page, for `bundler/src/game.rs`, and prints the name of its entry.

import { join } from "node:path";
import { build } from "vite";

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
