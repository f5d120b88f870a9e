// Replaces each file of a folder with its gzip, and puts its Brotli beside it, for `bundler`.
// Node's zlib needs no compiling.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { brotliCompress, constants, gzipSync } from "node:zlib";

/** The best quality is slow, and matters most for the small files that come first. */
const SMALL_BYTES = 250_000;

async function compress(file) {
  const plain = readFileSync(file);
  const isSmall = plain.length < SMALL_BYTES && !file.endsWith(".wasm");
  const params = { [constants.BROTLI_PARAM_QUALITY]: isSmall ? 11 : 9 };
  writeFileSync(file, gzipSync(plain, { level: 9 }));
  writeFileSync(`${file}.br`, await promisify(brotliCompress)(plain, { params }));
}

const [folder] = process.argv.slice(2);
const paths = readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`);
await Promise.all(paths.filter((path) => statSync(path).isFile()).map(compress));
