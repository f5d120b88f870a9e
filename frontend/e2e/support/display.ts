// Stand-ins for the display.

import type { BrowserContext, Page } from "@playwright/test";
import { chooseRenderer } from "./renderer";

/** Its pages get at most this many frames a second. */
export async function limitFrames(context: BrowserContext, perSecond: number): Promise<void> {
  await context.addInitScript((gapMs) => {
    const requestFrame = window.requestAnimationFrame;
    const waiting = new Map<number, FrameRequestCallback>();
    let requests = 0;
    let asked = false;
    let lastMs = 0;
    const frame = (nowMs: number): void => {
      [asked, lastMs] = [false, nowMs];
      for (const [request, callback] of [...waiting]) if (waiting.delete(request)) callback(nowMs);
    };
    window.requestAnimationFrame = (callback) => {
      // The real frame comes up to 16 ms after it is asked for.
      if (!asked) setTimeout(() => requestFrame(frame), lastMs + gapMs - 12 - performance.now());
      asked = true;
      waiting.set(++requests, callback);
      return requests;
    };
    window.cancelAnimationFrame = (request) => waiting.delete(request);
  }, 1000 / perSecond);
}

/**
 * A display that misses no frame, so that a count of frames does not depend on the machine's speed.
 * Its canvas stays blank, since painting in software is what would miss them.
 * Call before the page loads. `window.display` has the rate, which may be set, and the count.
 */
export async function addDisplay(page: Page): Promise<void> {
  await chooseRenderer(page, "a 2D canvas");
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

  for (const paint of ["clearRect", "drawImage", "fill", "fillRect", "stroke"]) {
    CanvasRenderingContext2D.prototype[paint] = () => {};
  }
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
