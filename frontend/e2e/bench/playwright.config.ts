import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

// These measure wall-clock time, so they need a quiet machine and are kept out of CI.
export default defineConfig({
  ...tests,
  projects: undefined,
  tsconfig: undefined,
  workers: 1,
  use: { ...tests.use, framesPerSecond: null },
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../../test-results",
  timeout: 600_000,
});
