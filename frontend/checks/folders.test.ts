// Biome keeps the order of the layers. It cannot see a cycle among the folders within one.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const SOURCES = fileURLToPath(new URL("../src", import.meta.url));

/** For each folder, the other folders that its files import. */
function importsByFolder(): Map<string, Set<string>> {
  const imports = new Map<string, Set<string>>();
  const files = readdirSync(SOURCES, { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => /\.tsx?$/.test(name))) {
    const folder = dirname(file);
    const used = imports.get(folder) ?? new Set();
    const text = readFileSync(join(SOURCES, file), "utf8");
    for (const [, path] of text.matchAll(/(?:from |import |import\()"(\.[^"]*)"/g)) {
      used.add(dirname(join(folder, path)));
    }
    used.delete(folder);
    imports.set(folder, used);
  }
  return imports;
}

/** Empty if there is none. */
function findCycle(imports: Map<string, Set<string>>, trail: string[] = []): string[] {
  for (const next of (trail.length ? imports.get(trail.at(-1)) : imports.keys()) ?? []) {
    if (trail.includes(next)) return [...trail.slice(trail.indexOf(next)), next];
    const cycle = findCycle(imports, [...trail, next]);
    if (cycle.length > 0) return cycle;
  }
  return [];
}

test("no folder is in an import cycle", () => {
  const imports = importsByFolder();
  expect(imports.get("session")).toContain("net");
  expect(findCycle(imports)).toEqual([]);
});

test("a cycle would be found", () => {
  const imports = importsByFolder();
  imports.get("net").add("session");
  expect(new Set(findCycle(imports))).toEqual(new Set(["net", "session"]));
});
