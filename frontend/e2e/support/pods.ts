// Two servers on one PostgreSQL, behind Traefik. A cookie says which of them a person lands on, and
// while that one fails its health check they land on the other.

import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { expect } from "./fixtures";
import { Server } from "./server";
import { test as base } from "./traefik";

export const POSTGRES = process.env.KICKABOUT_TEST_POSTGRES;

export function query(url: string, sql: string): string {
  return execFileSync("psql", [url, "-XAtc", sql], { encoding: "utf8" }).trim();
}

function routesTo(pods: Server[]) {
  const http = { routers: {}, services: {} };
  const healthCheck = { path: "/readyz", interval: "250ms", timeout: "3s" };
  for (const [index, { url }] of pods.entries()) {
    const [own, other, service] = [`pod${index}`, `pod${1 - index}`, `prefer${index}`];
    const rule = `HeaderRegexp("Cookie", "pod=${index}")`;
    http.routers[own] = { entryPoints: ["websecure"], priority: 1000, rule, service, tls: {} };
    http.services[own] = { loadBalancer: { servers: [{ url }], healthCheck } };
    http.services[service] = { failover: { service: own, fallback: other } };
  }
  return { http };
}

export async function untilAcquainted(pods: Server[]) {
  for (const pod of pods) await expect.poll(() => pod.metric("kickabout_pods")).toBe(2);
}

export const test = base.extend<{ database: string; pods: Server[] }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this.
  database: async ({}, use) => {
    const url = new URL(POSTGRES);
    url.pathname = `kickabout_pods_${randomBytes(6).toString("hex")}`;
    query(POSTGRES, `CREATE DATABASE ${url.pathname.slice(1)}`);
    await use(url.href);
  },

  serverFlags: ({ serverFlags, database }, use) =>
    use({ ...serverFlags, "--database-url": database }),

  pods: async ({ server, serverFlags }, use, info) => {
    const second = await Server.prepare(serverFlags);
    try {
      await second.start();
      await untilAcquainted([server, second]);
      await use([server, second]);
    } finally {
      await second.dispose();
      if (info.status !== info.expectedStatus) await info.attach("second", { body: second.log });
    }
  },

  moreRoutes: ({ pods }, use) => use(routesTo(pods)),

  /** People land on the two in turn. */
  newPlayer: async ({ newPlayer, traefik }, use) => {
    let count = 0;
    await use(async (options) => {
      const player = await newPlayer(options);
      const cookie = { name: "pod", value: String(count++ % 2), url: traefik.url };
      await player.page.context().addCookies([cookie]);
      return player;
    });
  },
});
