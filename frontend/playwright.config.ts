import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const MOST_WORKERS = 8;

/** Undefined leaves the choice to Playwright. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The shell has no window of its own to draw, which saves a second of work for each player.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser"];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.KICKABOUT_CHROMIUM || candidates.find((path) => existsSync(path));
}

export default defineConfig({
  projects: [
    { name: "page", testDir: "e2e" },
    { name: "games", testDir: "../games", testMatch: "*/tests/*.spec.ts" },
  ],
  tsconfig: "tsconfig.json",
  // Each test has a server of its own, and spends much of its time waiting for that server's ticks.
  fullyParallel: true,
  workers: Math.min(MOST_WORKERS, availableParallelism() + 1),
  retries: 0,
  forbidOnly: !!process.env.CI,
  reporter: "list",
  // Tests wait for conditions. These bounds are only for a hang, so a busy machine fails nothing.
  timeout: 180_000,
  expect: { timeout: 40_000 },
  use: {
    actionTimeout: 40_000,
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
        "--disable-sync",
        "--no-first-run",
        // A name for this machine that the browser does not count as secure.
        "--host-resolver-rules=MAP lan.test 127.0.0.1",
      ],
    },
  },
});
