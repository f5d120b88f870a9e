// How long a restart of the server behind Traefik freezes play, from the signal to the countdown.

import { duel, expect } from "../support/fixtures";
import { TRAEFIK, test } from "../support/traefik";

const RESTARTS = 9;
const ALLOWED_MS = 2000;

/** Runs in the page. Notes the time when it next shows the countdown. */
function watchForCountdown() {
  window.countdownAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const pause = document.querySelector('[aria-label="Pause"]');
      if (!pause?.textContent.startsWith("Back in")) return;
      if (document.querySelector('[role="alert"]')) return;
      observer.disconnect();
      resolve(Date.now());
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms`;
}

test.beforeAll(() => expect(TRAEFIK, "KICKABOUT_TRAEFIK names Traefik's binary").toBeTruthy());

test("a restart freezes play for under 2 s", async ({ server, newPlayer }) => {
  const { ada, bo } = await duel(newPlayer);
  const both = [ada, bo];
  // Without a GPU, drawing would take the processor from the server.
  for (const { page } of both) await page.setViewportSize({ width: 560, height: 320 });
  await ada.playTo(25);
  await ada.button("Start").click();

  const [frozen, down] = [[], []];
  while (frozen.length < RESTARTS) {
    for (const player of both) {
      await expect(player.page.getByRole("region", { name: "Pause" })).toBeHidden();
      await player.untilOn("udp");
    }
    await Promise.all(both.map((player) => player.walkBothWays()));
    for (const { page } of both) await page.evaluate(watchForCountdown);
    const signalled = Date.now();
    await server.restart();
    down.push(Date.now() - signalled);
    const shown = await Promise.all(
      both.map(({ page }) => page.evaluate(() => window.countdownAt)),
    );
    frozen.push(Math.max(...shown) - signalled);
  }
  console.log(`${RESTARTS} restarts: frozen ${summary(frozen)}; server down ${summary(down)}`);
  expect(Math.max(...frozen)).toBeLessThan(ALLOWED_MS);
});
