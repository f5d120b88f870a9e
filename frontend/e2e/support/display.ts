// A display that misses no frame, so that a count of frames does not depend on the machine's speed.

import type { Page } from "@playwright/test";

/** Call before the page loads. `window.display` has the rate, which may be set, and the count. */
export async function addDisplay(page: Page): Promise<void> {
  await page.addInitScript(install);
}

/** Runs in the page. Frames that are overdue are drawn late, with the clock at each one's time. */
function install(): void {
  const display = { hz: 60, frames: 0 };
  /** Any further behind, and catching up might never end. */
  const longestStallMs = 1000;
  const waiting = new Map<number, FrameRequestCallback>();
  const realNow = performance.now.bind(performance);
  let requests = 0;
  let dueMs = 0;
  let clockMs = 0;

  const catchUp = (): void => {
    const nowMs = realNow();
    dueMs = Math.max(dueMs, nowMs - longestStallMs);
    for (; dueMs <= nowMs; dueMs += 1000 / display.hz) {
      const callbacks = [...waiting.values()];
      waiting.clear();
      display.frames++;
      clockMs = dueMs;
      for (const callback of callbacks) callback(dueMs);
    }
    clockMs = nowMs;
  };

  window.display = display;
  performance.now = () => clockMs;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++requests, callback);
    return requests;
  };
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  setInterval(catchUp, 4);

  // A message must not arrive in the past, so these listen before the page does.
  const { createDataChannel } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.createDataChannel = function (...settings) {
    const channel = createDataChannel.apply(this, settings);
    channel.addEventListener("message", catchUp);
    return channel;
  };
  window.WebSocket = class extends WebSocket {
    constructor(url: string) {
      super(url);
      this.addEventListener("message", catchUp);
    }
  };
}
