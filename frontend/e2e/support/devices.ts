// What a headless browser has no hardware for: a gamepad, an ear, a screen that sleeps, and tabs.

import type { Page } from "@playwright/test";

export const BUTTON = { confirm: 0, start: 9, up: 12 };

/** Call before the page loads. */
export async function addDevices(page: Page) {
  await page.addInitScript(() => {
    const devices = { gamepad: null, reads: 0, tones: 0, wakeLocks: 0 };
    window.devices = devices;
    navigator.getGamepads = () => {
      devices.reads++;
      return [null, devices.gamepad];
    };
    navigator.wakeLock.request = async () => {
      devices.wakeLocks++;
      return { release: async () => devices.wakeLocks-- };
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      devices.tones++;
      start.call(this, when);
    };
  });

  /** Returns once the page has read it. */
  const hold = (stick: number[], button?: number) =>
    page.evaluate(
      async ([axes, held]) => {
        const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: button === held }));
        Object.assign(window.devices, {
          gamepad: { index: 1, mapping: "standard", axes, buttons },
          reads: 0,
        });
        while (window.devices.reads === 0) await new Promise(requestAnimationFrame);
      },
      [stick, button],
    );
  return {
    hold,
    press: (button: number) => hold([0, 0], button).then(() => hold([0, 0])),
    tones: () => page.evaluate(() => window.devices.tones),
    wakeLocks: () => page.evaluate(() => window.devices.wakeLocks),
  };
}

/** A headless browser never hides a tab. Showing one also has home ask for its list at once. */
export function setHidden({ page }: { page: Page }, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
