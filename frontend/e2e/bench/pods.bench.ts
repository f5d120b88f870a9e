// What many pods cost: the freeze when one goes, a relayed message, and a pod at rest.

import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { expect } from "../support/fixtures";
import { POSTGRES, query, test, untilAcquainted } from "../support/pods";
import { BINARY } from "../support/server";
import { TRAEFIK } from "../support/traefik";
import { frozenMs, startDuel, summary } from "./freeze";

const CPU = "process_cpu_seconds_total";
const ENDS = [
  { name: "SIGTERM", times: 5, allowedMs: 2000, end: (pod) => pod.stop() },
  { name: "kill -9", times: 3, allowedMs: 20_000, end: (pod) => pod.stop("SIGKILL") },
  // As with a dead node, nothing closes its connections.
  { name: "SIGSTOP", times: 3, allowedMs: 30_000, end: (pod) => pod.freeze() },
];

test.beforeAll(() => {
  expect(TRAEFIK, "KICKABOUT_TRAEFIK names Traefik's binary").toBeTruthy();
  expect(POSTGRES, "KICKABOUT_TEST_POSTGRES names a PostgreSQL server").toBeTruthy();
});

for (const { name, times, allowedMs, end } of ENDS) {
  test(`the freeze after ${name}`, async ({ pods, newPlayer }) => {
    const [players, frozen] = [await startDuel(newPlayer), []];
    while (frozen.length < times) {
      const owner = pods[frozen.length % 2];
      await expect.poll(() => owner.metric('kickabout_rooms{phase="playing"}')).toBe(1);
      frozen.push(await frozenMs(players, () => end(owner)));
      await owner.stop("SIGKILL");
      await owner.start();
      await untilAcquainted(pods);
    }
    console.log(`${name}, ${times} times: frozen ${summary(frozen)}`);
    expect(Math.max(...frozen)).toBeLessThan(allowedMs);
  });
}

test("a pod at rest", async ({ pods: [pod], database }) => {
  const seconds = 20;
  const commits = "SELECT xact_commit FROM pg_stat_database WHERE datname = current_database()";
  const read = async () => [await pod.metric(CPU), Number(query(database, commits))];
  await sleep(2000);
  const before = await read();
  await sleep(seconds * 1000);
  const [cpu, queries] = (await read()).map((value, place) => (value - before[place]) / seconds);
  const memory = (await pod.metric("process_resident_memory_bytes")) / 2 ** 20;
  const share = `${(cpu * 100).toFixed(2)}% of a core, ${memory.toFixed(0)} MiB`;
  console.log(`at rest: ${share}, ${(queries / 2).toFixed(1)} queries a second`);
  expect(queries).toBeGreaterThan(0);
});

test.describe("with one pod full", () => {
  const flags = { "--rate-limits": "off", "--threads": "1" };
  test.use({ serverFlags: ({ database }, use) => use({ ...flags, "--database-url": database }) });

  test("a relayed message", async ({ pods: [owner, edge], newPlayer }) => {
    // Its one room is taken, so it relays everyone who comes.
    await edge.stop();
    await edge.start({ "--limit": "rooms=1" });
    await untilAcquainted([owner, edge]);
    const host = await newPlayer();
    await host.page.goto(`${edge.url}/`);
    await host.homeButton("Cards", "Make a room").click();
    await expect(host.seats).toBeVisible();

    const load = "--game volleyball --transport websocket --players 100 --seconds 8 --json";
    for (let repeat = 0; repeat < 3; repeat++) {
      for (const [way, door] of Object.entries({ direct: owner, relayed: edge })) {
        const running = promisify(execFile)(BINARY, ["bench", door.url, ...load.split(" ")]);
        const readings = [];
        running.child.stderr.on("data", (text) => {
          if (/^(measuring|done)$/m.test(text)) readings.push(edge.metric(CPU));
        });
        const report = JSON.parse((await running).stdout);
        const [start, end] = await Promise.all(readings);
        const { snapshots_per_s, inputs_per_s, connected, seconds, rtt_p50_ms } = report;
        const messages = (snapshots_per_s + inputs_per_s) * connected * seconds;
        const cost = (((end - start) / messages) * 1e6).toFixed(1);
        console.log(`${way}: round trip ${rtt_p50_ms} ms, ${cost} µs a message on the full pod`);
        expect(connected).toBe(100);
      }
    }
  });
});
