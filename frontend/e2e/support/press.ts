// Times a key press from its keydown to the first frame in which the player's blob has moved.

import type { Player } from "./player";

const MIDDLE_OF_LEFT_COURT = 190;
const HELD_MS = 90;
const ATTEMPTS = 30;

/** For the player on the left. A press that a point or a serve disturbs is made again. */
export async function timePress({ page }: Player): Promise<{ ms: number; ticks: number }> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const x = await page.evaluate(standStill);
    const direction = x > MIDDLE_OF_LEFT_COURT ? -1 : 1;
    await page.evaluate(watchNextPress, direction);
    await page.keyboard.press(direction < 0 ? "ArrowLeft" : "ArrowRight", { delay: HELD_MS });
    const timed = await page.evaluate(() => window.timedPress);
    if (timed) return timed;
  }
  throw new Error(`None of ${ATTEMPTS} presses moved the blob.`);
}

/** Runs in the page. Gives the blob's x once it has stood for half a second of ticks. */
async function standStill() {
  let since = window.kickabout.frame();
  for (;;) {
    await new Promise(requestAnimationFrame);
    const frame = window.kickabout.frame();
    if (!frame.live || Math.abs(frame.me.x - since.me.x) > 0.05) since = frame;
    if (frame.tick - since.tick >= 30) return frame.me.x;
  }
}

/** Runs in the page. Its frame callbacks are asked for after the stage's, so they run after it. */
function watchNextPress(direction: number) {
  const follow = async ({ timeStamp }) => {
    const before = window.kickabout.frame();
    for (;;) {
      await new Promise(requestAnimationFrame);
      const { live, me, tick, scores } = window.kickabout.frame();
      const [moved, ticks] = [(me.x - before.me.x) * direction, tick - before.tick];
      if (!live || String(scores) !== String(before.scores) || ticks > 120) return null;
      if (moved > 0.25) return { ms: performance.now() - timeStamp, ticks };
    }
  };
  window.timedPress = new Promise((resolve) => {
    window.addEventListener("keydown", (event) => resolve(follow(event)), { once: true });
  });
}
