// Audits a page as it stands with axe-core, in both themes.

import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

/** A line each. The grave ones are the serious and the critical. */
export async function faultsOf(page: Page, which: "grave" | "all" = "grave"): Promise<string[]> {
  // Not a script tag, which the content security policy would refuse.
  if (!(await page.evaluate("!!window.axe"))) await page.evaluate(axe.source);
  // axe cannot measure text on a gradient, so the page gets that end of its own which is nearer the ink.
  await page.evaluate(() => document.body.style.setProperty("background", "var(--sky)"));
  const faults = [];
  for (const colorScheme of ["light", "dark"] as const) {
    // Text that is fading in would be measured half way.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations }: axe.AxeResults = await page.evaluate(
      "axe.run({ resultTypes: ['violations'], preload: false })",
    );
    for (const { id, nodes } of violations) {
      const kept = nodes.filter(
        ({ impact }) => which === "all" || impact === "serious" || impact === "critical",
      );
      faults.push(
        ...kept.map((node) => `${colorScheme} ${id}: ${node.html} ${node.failureSummary}`),
      );
    }
  }
  return faults;
}

export async function audit(page: Page, screen: string) {
  expect.soft(await faultsOf(page), screen).toEqual([]);
}
