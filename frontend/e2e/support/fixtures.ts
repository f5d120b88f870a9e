// Each test gets its own server, and fails on any error or policy violation in any of its pages.

import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  type ConsoleMessage,
  expect,
} from "@playwright/test";
import { limitFrames } from "./display";
import { Player } from "./player";
import { admitEmulation } from "./renderer";
import { BINARY, namesStoppedServer, Server } from "./server";

interface Fixtures {
  binary: string;
  serverFlags: Record<string, string>;
  server: Server;
  /** A test browser draws in software, which is most of what a test costs. Null draws every frame. */
  framesPerSecond: number | null;
  /** How pages reach the server, and what Chromium logs while a test has it stopped. */
  site: { options: BrowserContextOptions; outage: RegExp };
  /** A new person, with storage of their own. */
  newPlayer(options?: BrowserContextOptions): Promise<Player>;
}

const SERVER_IS_DOWN = /net::ERR_CONNECTION_(REFUSED|RESET)|closed before receiving a handshake/;
/** A request that races a stop is answered 503, or cut off. At any other time that is a fault. */
const SERVER_IS_STOPPING = /(status of|response code:) 503|net::ERR_/;

export function racedAStop(line: ConsoleMessage) {
  const [text, { url }] = [line.text(), line.location()];
  return SERVER_IS_STOPPING.test(text) && namesStoppedServer(`${url} ${text}`, line.timestamp());
}

export const test = base.extend<Fixtures>({
  binary: [BINARY, { option: true }],
  serverFlags: {},
  framesPerSecond: [15, { option: true }],

  server: async ({ binary, serverFlags }, use, info) => {
    const server = await Server.prepare(serverFlags);
    server.binary = binary;
    try {
      await server.start();
      await use(server);
    } finally {
      await server.dispose();
      if (info.status !== info.expectedStatus) await info.attach("server", { body: server.log });
    }
  },

  site: ({ server }, use) => use({ options: { baseURL: server.url }, outage: SERVER_IS_DOWN }),

  newPlayer: async ({ browser, site, framesPerSecond }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options) => {
      const viewport = { width: 640, height: 400 };
      const context = await browser.newContext({ ...site.options, viewport, ...options });
      contexts.push(context);
      context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
      context.on("console", (line) => {
        if (line.type() !== "error" || site.outage.test(line.text()) || racedAStop(line)) return;
        faults.push(`${line.text()} (${line.location().url})`);
      });
      await context.addInitScript(() => {
        document.addEventListener("securitypolicyviolation", (event) =>
          console.error(`${event.violatedDirective} refused ${event.blockedURI}`),
        );
      });
      await admitEmulation(context);
      if (framesPerSecond) await limitFrames(context, framesPerSecond);
      return new Player(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** Without the variable, the file's tests are skipped; but in CI they fail. */
export function needs(variable: string): void {
  const why = `${variable} is not set; \`cargo xtask test\` sets it`;
  if (process.env[variable]) return;
  base.skip(!["true", "1"].includes(process.env.CI), why);
  base.beforeAll(() => {
    throw new Error(why);
  });
}

/** Ada, the host, on the left and Bo on the right, in a lobby. */
export async function duel(
  newPlayer: Fixtures["newPlayer"],
  options?: BrowserContextOptions,
  title = "Volleyball",
) {
  const [ada, bo] = [await newPlayer(options), await newPlayer()];
  const link = await ada.makeRoom(title);
  await ada.rename("Ada");
  await bo.page.goto(link);
  await bo.rename("Bo");
  await expect(ada.seats).toContainText("Bo");
  return { ada, bo, link };
}

export { expect };
