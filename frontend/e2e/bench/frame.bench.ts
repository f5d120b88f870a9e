// What the page's own script costs in 64-player bomber: time in each frame, and memory over matches.

import type { CDPSession } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import type { Player } from "../support/player";
import { chooseRenderer, RENDERERS } from "../support/renderer";

/** A desktop's layout on few pixels, since they are drawn in software on the script's own cores. */
const SCREEN = { viewport: { width: 1366, height: 768 }, deviceScaleFactor: 0.25 };
const TRACED_MS = 30_000;
const ALLOWED_P99_MS = 4;
/** These fill the compiler's and the textures' caches. */
const WARM_UP_MATCHES = 5;
const MATCHES = 10;
const PLAYED_TICKS = 240;
/** Buffers and nodes differ by a few per cent with how the last match ended. */
const ALLOWED_GROWTH = { dataKiB: 1.02, buffersKiB: 1.1, nodes: 1.1 };
/** The ways in which the browser runs a page's script, its WebAssembly included. */
const SCRIPT = ["FunctionCall", "RunMicrotasks", "MinorGC", "MajorGC"];

async function fillArena(ada: Player) {
  await ada.makeRoom("Bomber");
  await ada.page.getByLabel("Arena").selectOption("large");
  await ada.button("Fill with bots").click();
  await expect(ada.seats).toContainText("63 bots");
  await ada.untilOn("udp");
  await ada.button("Start").click();
}

const untilPlay = (ada: Player) => ada.until(({ view }) => view.phase === "play");

for (const renderer of RENDERERS) {
  test(`script time in a frame, on ${renderer}`, async ({ newPlayer, browser }) => {
    const ada = await newPlayer(SCREEN);
    await chooseRenderer(ada.page, renderer);
    await fillArena(ada);
    await untilPlay(ada);
    await browser.startTracing(ada.page, { categories: ["devtools.timeline", "v8.execute"] });
    for (const started = Date.now(); Date.now() - started < TRACED_MS; ) {
      for (const key of ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"]) {
        await ada.page.keyboard.press(key, { delay: 400 });
      }
    }
    const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
    const frames = scriptMsByFrame(traceEvents).sort((a, b) => a - b);
    const at = (share: number) => frames[Math.floor(share * (frames.length - 1))];
    const { fps } = await ada.stats();
    const { alive } = (await ada.frame()).view;
    console.log(
      `${frames.length} frames at ${fps.toFixed(0)} fps, ${alive.filter(Boolean).length} left alive:`,
      `median ${at(0.5).toFixed(2)} ms, p99 ${at(0.99).toFixed(2)} ms, worst ${at(1).toFixed(2)} ms`,
    );
    expect(at(0.5)).toBeGreaterThan(0);
    expect(at(0.99)).toBeLessThan(ALLOWED_P99_MS);
  });
}

/** The main thread's CPU time in script from each frame's start to the next, messages and all. */
function scriptMsByFrame(events): number[] {
  const { pid, tid } = events.find(({ name }) => name === "FireAnimationFrame");
  const frames = [];
  let countedUntil = 0;
  let painted = true;
  const own = events.filter((event) => event.pid === pid && event.tid === tid && event.ph === "X");
  for (const { name, ts, dur, tdur = 0 } of own.sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    // One frame can have several callbacks.
    if (name === "FireAnimationFrame" && painted) frames.push(0);
    if (name === "FireAnimationFrame" || name === "PrePaint") painted = name === "PrePaint";
    if (!SCRIPT.includes(name) || ts < countedUntil || frames.length === 0) continue;
    countedUntil = ts + dur;
    frames[frames.length - 1] += tdur / 1000;
  }
  return frames;
}

test("memory over matches", async ({ newPlayer }) => {
  const ada = await newPlayer();
  const devtools = await ada.page.context().newCDPSession(ada.page);
  await chooseRenderer(ada.page, "WebGL");
  await fillArena(ada);
  const samples = [];
  for (let match = 1; match <= WARM_UP_MATCHES + MATCHES; match++) {
    if (match > 1) await ada.button("Rematch").click();
    await untilPlay(ada);
    const start = (await ada.frame()).tick;
    await ada.page.keyboard.press("Space", { delay: 100 });
    await ada.until(({ tick }) => tick > start + PLAYED_TICKS);
    await ada.button("Menu").click();
    await ada.button("End match").click();
    await ada.confirm("End match");
    await expect(ada.result).toContainText("Watch the replay");
    if (match % WARM_UP_MATCHES === 0) samples.push({ match, ...(await measureHeap(devtools)) });
  }
  console.table(samples);
  const [first, last] = [samples[0], samples.at(-1)];
  for (const [part, growth] of Object.entries(ALLOWED_GROWTH)) {
    expect(last[part], part).toBeLessThan(first[part] * growth);
  }
});

/** What is still reachable. V8 keeps compiled code on the heap too, and compiles more as it warms. */
async function measureHeap(devtools: CDPSession) {
  const chunks: string[] = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", keep);
  const { snapshot, nodes: cells } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const bytes = { data: 0, code: 0, native: 0 };
  for (let row = 0; row < cells.length; row += fields.length) {
    const type = types[0][cells[row + fields.indexOf("type")]];
    bytes[type in bytes ? type : "data"] += cells[row + fields.indexOf("self_size")];
  }
  const { backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  return {
    dataKiB: bytes.data >> 10,
    codeKiB: bytes.code >> 10,
    buffersKiB: backingStorageSize >> 10,
    nodes,
  };
}
