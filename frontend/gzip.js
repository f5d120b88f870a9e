// Compresses each file of a folder in place, for `bundler`. Node's zlib needs no compiling.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const [folder] = process.argv.slice(2);
for (const name of readdirSync(folder, { recursive: true })) {
  const file = `${folder}/${name}`;
  if (statSync(file).isFile()) writeFileSync(file, gzipSync(readFileSync(file), { level: 9 }));
}
