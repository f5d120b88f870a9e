// The admin console on a phone. Each test runs on SQLite, and again on two pods with PostgreSQL.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, needs } from "./fixtures";
import { Player } from "./player";
import { test as pods, query } from "./pods";
import { ADMIN_TOKEN as TOKEN } from "./server";

const PHONE = { width: 360, height: 640 };
/** A zone whose date is not UTC's now, and whose midnight is at least an hour away. */
export const ZONE = new Date().getUTCHours() < 10 ? "Etc/GMT+12" : "Pacific/Kiritimati";
/** Chromium logs the refusals that these tests ask for. */
const REFUSED = /status of 40[01]/;
const ASK_SQLITE = `
import sqlite3, sys
database = sqlite3.connect(sys.argv[1], timeout=60, isolation_level=None)
for row in database.execute(sys.argv[2]): print(*row, sep="|")`;

interface Fixtures {
  admin: Admin;
  /** Runs one statement on the server's database, and gives the cells of each row. */
  sql(statement: string): string[][];
}

class Admin extends Player {
  get alert() {
    return this.page.getByRole("alert");
  }

  async signIn(token = TOKEN) {
    await this.page.goto("/admin");
    await this.page.getByLabel("Admin token").fill(token);
    await this.button("Sign in").click();
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  rows(name) {
    return this.page.getByRole("table", { name }).locator("tbody tr");
  }

  field(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  async search(fields) {
    await this.button("Clear").click();
    for (const [name, text] of Object.entries(fields)) {
      await this.field(name).fill(text);
    }
    await this.button("Search").click();
  }

  async save(name) {
    const download = this.page.waitForEvent("download");
    await this.button(name).click();
    return readFileSync(await (await download).path(), "utf8");
  }

  async fitsThePhone() {
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  }
}

async function admin({ browser, site }, use) {
  const settings = { viewport: PHONE, locale: "en-GB", timezoneId: ZONE };
  const context = await browser.newContext({ ...site.options, ...settings });
  // Where there are two pods, the first player's room is then on the other.
  await context.addCookies([{ name: "pod", value: "1", url: site.options.baseURL }]);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (line) => {
    if (line.type() === "error" && !REFUSED.test(line.text())) faults.push(line.text());
  });
  context.on("request", (sent) => sent.url().includes(TOKEN) && faults.push(sent.url()));
  await use(new Admin(await context.newPage()));
  await context.close();
  expect(faults).toEqual([]);
}

function cellsOf(output: string): string[][] {
  return output.split(/\r?\n/).flatMap((line) => (line ? [line.split("|")] : []));
}

const alone = base.extend<Fixtures>({
  admin,
  sql: ({ server }, use) => {
    const args = ["-c", ASK_SQLITE, join(server.dataDir, "kickabout.db")];
    return use((text) => cellsOf(execFileSync("python3", [...args, text], { encoding: "utf8" })));
  },
});

const onPods = pods.extend<Fixtures>({
  admin,
  sql: ({ database }, use) => use((text) => cellsOf(query(database, text))),
});

export function test(title: string, body: Parameters<typeof alone>[2]): void {
  alone(title, body);
  onPods.describe("on two pods", () => {
    needs("KICKABOUT_TRAEFIK");
    needs("KICKABOUT_TEST_POSTGRES");
    onPods(title, body);
  });
}
