// Most players have WebGL. A test browser's is emulated, which the page turns down for a 2D canvas.

import type { BrowserContext, Page } from "@playwright/test";

export const RENDERERS = ["WebGL", "a 2D canvas"] as const;
type Renderer = (typeof RENDERERS)[number];

/** Chromium admits that it emulates WebGL. Its headless shell does not, and this makes it. */
export async function admitEmulation(context: BrowserContext) {
  await context.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return options?.failIfMajorPerformanceCaveat ? null : getContext.call(this, kind, options);
    };
  });
}

/** Call before the page loads. */
export async function chooseRenderer(page: Page, renderer: Renderer) {
  await page.addInitScript((hasWebGl) => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      if (kind !== "2d" && !hasWebGl) return null;
      return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
    };
  }, renderer === "WebGL");
}

export function rendererOf(page: Page): Promise<Renderer> {
  const canvas = page.locator(".stage canvas");
  return canvas.evaluate((canvas) => (canvas.getContext("2d") ? "a 2D canvas" : "WebGL"));
}
