import { readFileSync } from "node:fs";

const glue = `data:text/javascript,${encodeURIComponent(readFileSync("rules.js", "utf8"))}`;
const { initSync, fingerprint } = await import(glue);
initSync({ module: readFileSync("rules_bg.wasm") });
const [version, steps, ...seeds] = process.argv.slice(1).map(Number);
for (const seed of seeds) console.log(String(fingerprint(version, seed, steps)));
