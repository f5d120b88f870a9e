// Displays differ in their rate, and in whether they have WebGL.

import type { Page } from "@playwright/test";
import { addDisplay } from "./support/display";
import { expect, test } from "./support/fixtures";
import { chooseRenderer, RENDERERS, rendererOf } from "./support/renderer";

const WALK_PX_A_TICK = 5.625;
const MEASURED_TICKS = 30;
const MIDDLE_OF_LEFT_COURT = 200;

/** Runs in the page. */
function countInputs() {
  const { send } = RTCDataChannel.prototype;
  window.inputs = 0;
  RTCDataChannel.prototype.send = function (frame) {
    window.inputs++;
    send.call(this, frame);
  };
}

/** Walks across the court, and gives what happened in each tick on the way. */
async function walk(page: Page) {
  const { me } = await page.evaluate(() => window.kickabout.frame());
  const key = me.x > MIDDLE_OF_LEFT_COURT ? "ArrowLeft" : "ArrowRight";
  const measured = page.evaluate(async (ticks) => {
    const look = async () => {
      await new Promise(requestAnimationFrame);
      const { me, tick } = window.kickabout.frame();
      return { frames: window.display.frames, inputs: window.inputs, x: me.x, tick };
    };
    const standing = await look();
    let first = standing;
    while (Math.abs(first.x - standing.x) < 3 && first.tick < standing.tick + 60) {
      first = await look();
    }
    let last = first;
    while (last.tick < first.tick + ticks) last = await look();
    const rate = (part: string) => Math.abs(last[part] - first[part]) / (last.tick - first.tick);
    return { px: rate("x"), frames: rate("frames"), inputs: rate("inputs") };
  }, MEASURED_TICKS);
  await page.keyboard.down(key);
  return measured.finally(() => page.keyboard.up(key));
}

test("30, 60, 144 and 240 frames a second give one speed and one input rate", async ({
  newPlayer,
}) => {
  const ada = await newPlayer({ viewport: { width: 320, height: 560 } });
  await addDisplay(ada.page);
  await ada.page.addInitScript(countInputs);
  await ada.page.goto("/play/volleyball");
  await ada.untilOn("udp");
  for (const hz of [30, 60, 144, 240]) {
    await ada.page.evaluate((hz) => Object.assign(window.display, { hz }), hz);
    // A walk that a point or a wall cuts short is made again.
    await expect(async () => {
      await ada.untilLive();
      const { px, frames, inputs } = await walk(ada.page);
      const shares = { speed: px / WALK_PX_A_TICK, frames: (frames * 60) / hz, inputs };
      for (const [name, share] of Object.entries(shares)) {
        expect(Math.abs(share - 1), `${name} at ${hz} Hz`).toBeLessThan(0.2);
      }
    }).toPass({ intervals: [0], timeout: 40_000 });
  }
});

for (const renderer of RENDERERS) {
  test(`both realtime games draw on ${renderer}`, async ({ newPlayer }) => {
    const ada = await newPlayer({ viewport: { width: 320, height: 560 } });
    await chooseRenderer(ada.page, renderer);
    const expectPicture = async () => {
      await ada.until(({ me }) => me);
      expect(await rendererOf(ada.page)).toBe(renderer);
      await expect.poll(() => ada.page.evaluate(countColours)).toBeGreaterThan(20);
    };
    await ada.page.goto("/play/volleyball");
    await expectPicture();
    await ada.resign();
    await ada.button("Lobby").click();
    await ada.pickGame("Bomber");
    await ada.button("Start").click();
    await expectPicture();
  });
}

/** Runs in the page. Its frame callback comes after the stage's, while the canvas still has pixels. */
async function countColours() {
  await new Promise(requestAnimationFrame);
  const brush = new OffscreenCanvas(200, 150).getContext("2d");
  brush.drawImage(document.querySelector("canvas"), 0, 0, 200, 150);
  return new Set(new Uint32Array(brush.getImageData(0, 0, 200, 150).data.buffer)).size;
}
