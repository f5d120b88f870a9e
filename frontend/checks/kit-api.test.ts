// A snapshot of all that the kit promises: the declaration of each name that its entries export.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const FRONTEND = fileURLToPath(new URL("..", import.meta.url));
const ENTRIES = ["kit", "kit/realtime", "kit/stage", "kit/turns"];

function declarationsOf(index: string): string[] {
  const exports = readFileSync(index, "utf8").matchAll(/^export (?:type )?\{(.*)\} from "(.*)";/gm);
  return [...exports].flatMap(([, list, path]) => {
    const names = list.split(",").flatMap((name) => name.trim().split(" ").at(-1) || []);
    if (!path.startsWith(".")) return names.map((name) => `export ${name} from ${path};\n`);
    const statements = readFileSync(join(dirname(index), `${path}.d.ts`), "utf8").split(/^(?=\w)/m);
    return names.map((name) => {
      const found = statements.find((it) => RegExp(`^export (declare )?\\w+ ${name}\\b`).test(it));
      expect(found, name).toBeDefined();
      return found.replace(/^ *private .*\n/gm, "");
    });
  });
}

test("the kit's API is as its snapshot", { timeout: 120_000 }, async () => {
  const out = mkdtempSync(join(tmpdir(), "kit-api-"));
  const tsc = ["node_modules/typescript/bin/tsc", "-p", "checks/kit-api.json", "--outDir", out];
  try {
    execFileSync(process.execPath, tsc, { cwd: FRONTEND, stdio: "inherit" });
    const parts = ENTRIES.map((entry) => {
      const declarations = declarationsOf(join(out, entry, "index.d.ts"));
      return `# @kickabout/${entry}\n${declarations.join("")}`;
    });
    await expect(parts.join("\n")).toMatchFileSnapshot("kit-api.txt");
  } finally {
    rmSync(out, { recursive: true });
  }
});
