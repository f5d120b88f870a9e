// WebTransport, in Chromium and in a client that is not ours.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { test as base, expect, needs } from "./support/fixtures";

needs("KICKABOUT_TEST_PYTHONPATH");

const test = base.extend({
  serverFlags: { "--webtransport": "on", "--certificate-seconds": "3" },
  // Chromium logs each session that fails or is given up.
  site: ({ site }, use) =>
    use({ ...site, outage: new RegExp(`${site.outage.source}|establish a connection to https`) }),
});

const isQuic = (packet) => packet[0] >= 64;

/** What a client has been sent, in order, and how it last asked for a ticket. */
class Heard {
  snapshots = [];
  request;

  add({ via, payload, url, body }) {
    if (url) this.request = { url, body };
    if (!payload) return;
    const bytes = Buffer.from(payload);
    let at = 1;
    const varint = (shift = 0) =>
      bytes[at] < 128 ? bytes[at++] << shift : ((bytes[at++] & 127) << shift) + varint(shift + 7);
    const isWhole = bytes[0] === 1;
    const [tick] = isWhole ? [varint(), varint()] : [bytes.readUInt16LE(1)];
    this.snapshots.push({ via, tick, applied: bytes.readUInt16LE(isWhole ? at : 4) });
  }

  /** Until the last `count` to come pass the test. Gives all that came meanwhile. */
  async until(count, passes, timeout = 40_000) {
    const from = this.snapshots.length;
    const isMet = () =>
      this.snapshots.length >= from + count && passes(this.snapshots.slice(-count));
    await expect.poll(isMet, { intervals: [50], timeout }).toBe(true);
    return this.snapshots.slice(from);
  }

  /** Snapshots come over WebTransport alone, and show that inputs arrive. */
  untilPlaying(count = 40, timeout = undefined) {
    const plays = (run) =>
      run.every(({ via }) => via === "webtransport") &&
      run.at(-1).applied - run[0].applied > count / 2;
    return this.until(count, plays, timeout);
  }

  async hashes() {
    const response = await fetch(this.request.url, { method: "POST", body: this.request.body });
    return (await response.json()).certificate_hashes;
  }
}

async function survivesTrouble(server, heard: Heard, comeAgain) {
  const opened = () => server.metric('kickabout_webtransport_total{outcome="opened"}');
  // On a busy machine the page may give up on a handshake, and take a data channel.
  const untilOpened = (before = 0) =>
    expect(async () => {
      try {
        await expect.poll(opened, { timeout: 6000 }).toBeGreaterThan(before);
        await heard.untilPlaying(40, 10_000);
      } catch (error) {
        await comeAgain();
        throw error;
      }
    }).toPass({ intervals: [0], timeout: 60_000 });
  await untilOpened();
  const [sessions, firstHashes] = [await opened(), await heard.hashes()];

  await test.step("5% loss", async () => {
    server.relay.lossPct = 5;
    await heard.untilPlaying(180);
    server.relay.lossPct = 0;
    expect(server.relay.dropped).toBeGreaterThan(0);
  });
  await test.step("a blackout of two seconds", async () => {
    server.relay.dropping = true;
    const during = await heard.until(95, (run) => run.every(({ via }) => via === "websocket"));
    server.relay.dropping = false;
    const after = await heard.untilPlaying();
    const isStale = ({ via, tick }) => via === "webtransport" && tick < during.at(-1).tick - 15;
    expect(after.filter(isStale)).toEqual([]);
  });
  await test.step("a changed source port", async () => {
    server.relay.changePorts();
    await heard.untilPlaying();
  });
  await test.step("a rotation", async () => {
    await expect.poll(async () => firstHashes.includes((await heard.hashes())[0])).toBe(false);
    await heard.untilPlaying();
    expect(await opened(), "all of that was one session").toBe(sessions);
    await comeAgain();
    await untilOpened(sessions);
  });
  await test.step("a restart", async () => {
    await server.restart();
    await untilOpened();
  });
}

/** Runs in the page. */
function overhear() {
  const tell = (via, bytes) => {
    // A `bin` of MessagePack, with a length of one byte.
    if (bytes[0] === 0xc4) window.heard({ via, payload: [...bytes.subarray(2)] });
  };
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => tell("websocket", new Uint8Array(data)));
    }
  };
  window.WebTransport = class extends WebTransport {
    constructor(url, options) {
      super(url, options);
      const transform = (bytes, next) => {
        tell("webtransport", bytes);
        next.enqueue(bytes);
      };
      const value = this.datagrams.readable.pipeThrough(new TransformStream({ transform }));
      Object.defineProperty(this.datagrams, "readable", { value });
    }
  };
}

test("Chromium plays through loss, a blackout, a new port, a rotation and a restart", async ({
  server,
  newPlayer,
}) => {
  const [ada, heard] = [await newPlayer(), new Heard()];
  await ada.page.exposeFunction("heard", (line) => heard.add(line));
  await ada.page.addInitScript(overhear);
  ada.page.on("request", (request) => {
    if (request.url().includes("/.wt?"))
      heard.add({ url: request.url(), body: request.postData() });
  });
  await ada.makeRoom("Volleyball");
  await ada.playTo(25);
  await ada.button("Add easy bot").click();
  await ada.button("Start").click();
  await survivesTrouble(server, heard, () => ada.page.reload());
  await ada.walkBothWays();
  await expect.poll(() => ada.stats()).toMatchObject({ transport: "udp", via: "webtransport" });
  await ada.page.keyboard.press("F12");
  await expect(ada.overlay).toContainText("TransportUDP/QUIC");
  const spills = (cell) => cell.scrollWidth > cell.clientWidth;
  expect(await ada.overlay.getByText("UDP/QUIC").evaluate(spills)).toBe(false);
});

test("aioquic plays through the same", async ({ server }) => {
  const script = fileURLToPath(new URL("support/aioquic_player.py", import.meta.url));
  const env = { ...process.env, PYTHONPATH: process.env.KICKABOUT_TEST_PYTHONPATH };
  const child = spawn("python3", [script, server.url], { env, stdio: ["pipe", "pipe", "inherit"] });
  const heard = new Heard();
  createInterface(child.stdout).on("line", (line) => heard.add(JSON.parse(line)));
  try {
    await survivesTrouble(server, heard, () => child.stdin.write("\n"));
  } finally {
    child.kill();
  }
});

test("where QUIC is blocked the page takes a data channel, and then the WebSocket", async ({
  server,
  newPlayer,
}) => {
  server.relay.drops = isQuic;
  const ada = await newPlayer();
  await ada.page.goto("/play/volleyball");
  await ada.untilLive();
  await ada.untilOn("udp");
  expect((await ada.stats()).via).toBe("webrtc");
  expect(server.relay.dropped).toBeGreaterThan(0);
  server.relay.dropping = true;
  await expect.poll(async () => (await ada.stats()).via).toBe("websocket");
  await ada.walkBothWays();
});

test("on plain HTTP, which is no secure context, the page asks for no ticket", async ({
  server,
  newPlayer,
}) => {
  const ada = await newPlayer();
  const asked = [];
  ada.page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await ada.page.goto(`http://lan.test:${server.port}/play/volleyball`);
  await ada.untilOn("udp");
  expect((await ada.stats()).via).toBe("webrtc");
  expect(asked).not.toContain("/.wt");
});
