// Times how long something done to a server freezes a volleyball match.

import { duel, expect } from "../support/fixtures";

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

export function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms`;
}

export async function startDuel(newPlayer) {
  const { ada, bo } = await duel(newPlayer);
  // Without a GPU, drawing would take the processor from the server.
  for (const { page } of [ada, bo]) await page.setViewportSize({ width: 560, height: 320 });
  await ada.playTo(25);
  await ada.button("Start").click();
  return [ada, bo];
}

/** From the start of `disturb` until every page shows the countdown. */
export async function frozenMs(players, disturb: () => unknown): Promise<number> {
  for (const player of players) {
    await expect(player.page.getByRole("region", { name: "Pause" })).toBeHidden();
    await player.untilOn("udp");
  }
  await Promise.all(players.map((player) => player.walkBothWays()));
  for (const { page } of players) await page.evaluate(watchForCountdown);
  const began = Date.now();
  await disturb();
  const shown = players.map(({ page }) => page.evaluate(() => window.countdownAt));
  return Math.max(...(await Promise.all(shown))) - began;
}
