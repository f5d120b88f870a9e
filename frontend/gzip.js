// Compresses each file of `dist` in place, for `build.rs`. Node's zlib needs no compiling.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

for (const name of readdirSync("dist", { recursive: true })) {
  const file = `dist/${name}`;
  if (statSync(file).isFile()) writeFileSync(file, gzipSync(readFileSync(file), { level: 9 }));
}
