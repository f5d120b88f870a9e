// An event's lasting page, and events in the console.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { audit } from "./support/axe";
import { expect, test } from "./support/fixtures";
import { PlayedEvent } from "./support/played-event";
import type { Player } from "./support/player";
import { expectInReach } from "./support/reach";
import { ADMIN_TOKEN } from "./support/server";

const WIDE_NAME = "W".repeat(32);
const PHONE = { viewport: { width: 320, height: 560 } };
/** Longer than the page ever waits before it asks again about a small event. */
const LONG_ENOUGH = "03:00";

const crowd = (count: number) => Array.from({ length: count }, (_, place) => `Fan ${place + 1}`);
const rowsOf = (page: Page, name: string) => page.getByRole("table", { name }).locator("tbody tr");
const matchesOf = (page: Page) => page.getByRole("list", { name: "Matches" }).getByRole("link");

async function becomes({ page }: Player, { token }: { token: string }) {
  await page.addInitScript((own) => localStorage.setItem("kickabout.token", own), token);
}

test("a round robin is followed to its podium, and leads to its replays and back", async ({
  server,
  newPlayer,
}) => {
  const names = [WIDE_NAME, "<b>Zoë</b>", "Ada", "Аda"];
  const event = await PlayedEvent.start(server, names, { format: "round_robin" });
  const ada = await newPlayer(PHONE);
  const { page } = ada;
  await becomes(ada, event.entrants[2]);
  await page.clock.install();
  await page.goto(`/event/${event.id.toUpperCase()}).`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Football round robin");
  await expect(page).toHaveURL(event.path);
  await expect(page.getByText("Still being played")).toBeVisible();
  await expect(ada.list("Podium")).toBeHidden();

  const { matches } = await event.play();
  await page.clock.fastForward(LONG_ENOUGH);
  await expect(ada.list("Podium").getByRole("listitem")).toHaveText([
    /^1st +6 pointsW{32}$/,
    /^2nd +4 points<b>Zoë<\/b>$/,
    /^3rd +2 pointsAda #\w{4} you$/,
  ]);
  await expect(page.getByText("Still being played")).toBeHidden();
  await expect(rowsOf(page, "Standings")).toHaveText([
    `1${WIDE_NAME}6300`,
    "2<b>Zoë</b>4201",
    /^3Ada #\w{4} you2102$/,
    /^4Аda #\w{4}0003$/,
  ]);
  await expect(rowsOf(page, "Cross-table").nth(2).getByRole("cell")).toHaveText([
    "L",
    "L",
    "",
    "W",
  ]);
  await expect(matchesOf(page)).toHaveCount(6);
  await expectInReach(ada, "a round robin");
  await audit(page, "a round robin");

  await page.getByLabel("Whose matches").selectOption(event.entrants[1].id);
  await expect(matchesOf(page)).toHaveText(Array(3).fill(/Zoë/));
  const last = matches.findLast(({ players }) => players.some(({ name }) => name === names[1]));
  await matchesOf(page).first().click();
  await expect(page).toHaveURL(`/replay/${last.id}`);
  await expect(page.getByRole("link", { name: "Its event" })).toHaveAttribute("href", event.path);
  await expectInReach(ada, "the replay of an event's match");
  await page.goBack();
  await expect(matchesOf(page)).toHaveCount(3);
});

test("a large knockout shows your own row and table without a search", async ({
  server,
  newPlayer,
}) => {
  const event = await PlayedEvent.start(server, [WIDE_NAME, ...crowd(39)], { format: "knockout" });
  const last = await newPlayer(PHONE);
  const { page } = last;
  await becomes(last, event.entrants.at(-1));
  await page.goto(event.path);
  const final = page.getByRole("list", { name: "Final", exact: true });
  const bracket = page.getByRole("group", { name: "Bracket" });
  await expect(last.list("Round 1").getByText("Bye")).toHaveCount(24);
  await expect(final.getByText("To be decided")).toHaveCount(2);

  await event.play(8);
  await page.reload();
  await expect(rowsOf(page, "Standings").getByText("out", { exact: true })).toHaveCount(8);

  await event.play();
  await page.reload();
  await expect(final.locator("p", { hasText: "★" })).toContainText(WIDE_NAME);
  await expect(last.list("Semi-finals").getByRole("img", { name: "went through" })).toHaveCount(2);
  for (const box of [page.getByRole("group", { name: "Standings" }), bracket]) {
    await box.scrollIntoViewIfNeeded();
    const own = box.locator("[aria-current]").last();
    await expect(own).toHaveText(/Fan 39 you/);
    await expect(own).toBeInViewport({ ratio: 0.9 });
  }
  await last.button("Find the final").click();
  await expect(final.getByText(WIDE_NAME)).toBeInViewport();
  await expect(matchesOf(page)).toHaveCount(24);
  await last.button("Older").click();
  await expect(matchesOf(page)).toHaveCount(15);
  await expectInReach(last, "a knockout");
  await audit(page, "a knockout");
});

test("a large round robin draws only what is near the view", async ({ server, newPlayer }) => {
  const event = await PlayedEvent.start(server, crowd(48), { format: "round_robin" });
  await event.play(24);
  const stored = await event.end();
  const { page } = await newPlayer(PHONE);
  // As many as 128 entrants play.
  const matches = Array.from({ length: 8128 }, (_, id) => ({ ...stored.matches[0], id: `${id}` }));
  await page.route("**/api/events/*", (route) => route.fulfill({ json: { ...stored, matches } }));
  await page.goto(event.path);
  await expect(page.getByRole("heading", { name: "8,128 matches" })).toBeVisible();
  await expect(matchesOf(page)).toHaveCount(24);

  const box = page.getByRole("group", { name: "Cross-table" });
  await box.scrollIntoViewIfNeeded();
  for (const place of [0, 29, 47]) {
    const { name, results } = stored.standings[place];
    await box.evaluate((frame, to) => frame.scrollTo(to, to), place * 32);
    const row = box.locator(`[aria-rowindex="${place + 2}"]`);
    const column = `[aria-colindex="${place + 2}"]`;
    for (const header of [row.locator("th"), box.locator(`th${column}`)]) {
      await expect(header.locator("bdi")).toHaveText(name);
      await expect(header).toBeInViewport({ ratio: 0.9 });
    }
    await expect(row.locator(`.cross-self${column}`)).toBeInViewport({ ratio: 0.9 });
    const signs = (await row.locator("td").allTextContents()).map((sign) => sign || "x").join("");
    expect(results).toContain(signs.toLowerCase().replaceAll("·", "."));
    expect(await box.locator("td").count()).toBeLessThan(1000);
  }
});

// With Playwright's own page, since Chromium logs the refusals that this asks for.
test("an event that cannot be shown says why", async ({ server, page }) => {
  const event = await PlayedEvent.start(server, crowd(2), { format: "arena" });
  const heading = page.getByRole("heading", { level: 1 });
  for (const wrong of ["0".repeat(24), event.id.slice(0, 20)]) {
    await page.goto(`${server.url}/event/${wrong}`);
    await expect(heading).toHaveText("No such event");
  }

  await page.clock.install();
  await page.route("**/api/events/*", (route) => route.fulfill({ status: 429 }));
  await page.goto(server.url + event.path);
  await expect(heading).toHaveText("The server is busy");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(heading).toHaveText("Football arena");

  await page.context().setOffline(true);
  await page.clock.fastForward(LONG_ENOUGH);
  await expect(page.getByText("The server cannot be reached")).toBeVisible();
  await expect(rowsOf(page, "Standings")).toHaveCount(2);
  await event.end();
  await page.context().setOffline(false);
  await page.clock.fastForward(LONG_ENOUGH);
  await expect(page.getByText("Nobody scored")).toBeVisible();
  await expect(page.getByText("The server cannot be reached")).toBeHidden();
});

test("the console shows an event's tables, and finds its matches", async ({
  server,
  newPlayer,
}) => {
  const other = await PlayedEvent.start(server, ["Ed", "Flo"], { format: "knockout" });
  await other.play();
  const names = [WIDE_NAME, "Bo", "Cy", "Di"];
  const event = await PlayedEvent.start(server, names, { format: "round_robin" });
  await event.host.ask({ type: "SET_OPEN", open: true });
  const admin = await newPlayer(PHONE);
  const { page } = admin;
  const link = (name: string) => page.getByRole("link", { name, exact: true });
  await page.goto("/admin#rooms");
  await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await admin.button("Sign in").click();
  const room = page.getByRole("region", { name: `Room ${event.room}` });
  await expect(room).toContainText(
    "Round robin · Event running, 2 tables in play · Open to anyone",
  );
  await expect(room.getByRole("listitem")).toHaveText(Array(4).fill(/table [12]/));
  const tables = room.getByRole("table", { name: "Tables in play" });
  for (const name of names) await expect(tables).toContainText(`${name} 0`);
  await expectInReach(admin, "the live rooms");
  await audit(page, "the live rooms");

  await event.play();
  await expect(room).toContainText("In the lobby");
  await link("Matches").click();
  const rows = rowsOf(page, "Matches");
  await expect(rows).toHaveCount(7);
  const filter = page.getByRole("textbox", { name: "Event" });
  await filter.fill(`(${server.url}${other.path.toUpperCase()}).`);
  await admin.button("Search").click();
  await expect(rows).toHaveText([/Flo/]);
  const download = page.waitForEvent("download");
  await admin.button("Export JSON Lines").click();
  const saved = readFileSync(await (await download).path(), "utf8");
  expect(JSON.parse(saved)).toMatchObject({ event: other.id });

  await admin.button("Clear").click();
  await expect(rows).toHaveCount(7);
  await link("Details").first().click();
  await expect(link("The event’s page")).toHaveAttribute("href", event.path);
  await expectInReach(admin, "a match of an event");
  await link("The event’s matches").click();
  await expect(rows).toHaveCount(6);
  await expect(filter).toHaveValue(event.id);
});
