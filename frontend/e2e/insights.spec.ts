// The console's plots and search, over a history that is written, and then counted, in plain SQL.

import { audit } from "./support/axe";
import { test, ZONE } from "./support/console";
import { expect } from "./support/fixtures";

const [HOUR_MS, DAY_MS] = [3_600_000, 86_400_000];
const OFFSET_MS = (ZONE === "Etc/GMT+12" ? -12 : 14) * HOUR_MS;
/** Counted from 1970, in the browser's zone. */
const TODAY = Math.floor((Date.now() + OFFSET_MS) / DAY_MS);
const DAY = `(ended_at + ${OFFSET_MS}) / ${DAY_MS}`;
const NAMES = ["Ada Lovelace", "Zoë Müller", "W".repeat(32), "<b>Cy</b>"];

const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** A match on each of the last 90 days, at 18:30:40. Seat 0 wins three in four, and Zoë lags. */
function fill(sql) {
  const [matches, seats, reports] = [[], [], []];
  for (let ago = 0; ago < 90; ago++) {
    const ended = (TODAY - ago) * DAY_MS - OFFSET_MS + 18.5 * HOUR_MS + 40_000;
    const [id, game] = [`'m${ago}'`, ago % 5 ? "volleyball" : "cards"];
    matches.push(`(${id}, '${game}', 'ACDEFH', ${ended - 120_000}, ${ended}, 'finished', FALSE)`);
    for (const [seat, who] of [ago % 2, ago % 3 ? 1 - (ago % 2) : ago % 21 ? 2 : 3].entries()) {
      const [name, won] = [NAMES[who], (ago % 4 === 1) === (seat === 1)];
      const names = `'${name}', '${name.toLowerCase()}'`;
      seats.push(`(${id}, ${seat}, 'p${who}', ${names}, 7, ${won}, FALSE, ${ended})`);
      const ping = who === 1 && ago % 7 < 3 ? 240 : 20 + who;
      reports.push(`(${id}, ${seat}, 3, 120, 100, ${ping}, 2, 0, 60, 40, 0, 0, 0, 1, 900, 500)`);
    }
  }
  sql(`INSERT INTO matches VALUES ${matches}`);
  sql(`INSERT INTO match_players VALUES ${seats}`);
  sql(`INSERT INTO match_netcode VALUES ${reports}`);
}

test("players are found as people type, and the address keeps the search", async ({
  admin,
  sql,
}) => {
  fill(sql);
  const { page } = admin;
  const rows = admin.rows("Matches");
  await admin.signIn();
  await admin.field("Player").fill("zoe muller");
  await expect(page.getByRole("listbox").getByRole("option")).toHaveText([/^Zoë Müller/]);
  await audit(page, "suggestions");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#matches\?player=p1$/);
  await admin.button("Yesterday").click();
  await expect(rows).toHaveText([/Zoë Müller/]);
  await page.reload();
  await expect(admin.field("Player")).toHaveValue("Zoë Müller");
  await expect(admin.field("To")).toHaveValue(dateOf(TODAY - 1));
  await rows.getByRole("link", { name: "Zoë Müller" }).click();
  await admin.link("Back to the matches").click();
  await expect(rows).toHaveCount(1);
  await admin.button("Clear").click();
  await expect(rows).toHaveCount(25);
  await page.goBack();
  await expect(rows).toHaveCount(1);
  await expect(admin.field("From")).toHaveValue(dateOf(TODAY - 1));

  await admin.search({ Player: "Ada" });
  await expect(page.getByText("No matches found.")).toBeVisible();
  await admin.button("Ada Lovelace").click();
  await expect(rows).toHaveText(Array(25).fill(/Ada Lovelace/));

  await admin.button("Clear").click();
  await page.getByLabel("Pick the first day").fill(dateOf(TODAY - 3));
  await admin.field("To").fill("yesterday 6:30 pm");
  await admin.button("Search").click();
  await expect(rows).toHaveCount(3);
  await admin.fitsThePhone();
});

test("each plot shows its whole period, and what plain SQL counts", async ({ admin, sql }) => {
  fill(sql);
  const { page } = admin;
  const check = async (screen) => {
    await admin.fitsThePhone();
    await audit(page, screen);
  };
  const openTable = () => page.getByText("The figures as a table").first().click();
  const one = (query) => sql(query)[0][0];
  const seats =
    "FROM match_players me JOIN (SELECT id, game FROM matches) games ON id = me.match_id";
  await admin.signIn();

  await admin.link("Activity").click();
  const chart = page.getByRole("img", { name: "Bar chart" }).first();
  await admin.field("To").fill(dateOf(TODAY - 20));
  await admin.button("Show").click();
  await expect(chart.locator("rect")).toHaveCount(70);
  await admin.field("From").fill(dateOf(TODAY - 118));
  await admin.field("To").fill(dateOf(TODAY - 89));
  await admin.button("Show").click();
  await expect(chart.locator("rect")).toHaveCount(1);
  const [all, bar] = [await chart.boundingBox(), await chart.locator("rect").boundingBox()];
  expect((bar.x - all.x) / all.width).toBeGreaterThan(28 / 30);

  await admin.link("Insights").click();
  const wins = sql(
    `SELECT COUNT(*) ${seats} WHERE game = 'volleyball' AND won GROUP BY seat ORDER BY seat`,
  );
  await expect(admin.rows("Volleyball, 2 seats")).toContainText([
    `, ${wins[0]} winsahead`,
    `, ${wins[1]} winsbehind`,
  ]);
  await check("the edge");

  await admin.link("Connections").click();
  const minutes = (condition) =>
    one(`SELECT 2 * COUNT(*) FROM match_players JOIN match_netcode USING (match_id, seat)
         WHERE player_id = 'p1' AND ${DAY} > ${TODAY - 30} AND ${condition}`);
  const [poor, good] = [minutes("rtt_ms > 150"), minutes("rtt_ms < 150")];
  const worst = admin.rows("Connections by player").first();
  await expect(worst).toContainText(`Zoë Müller${poor} of ${minutes("TRUE")}`);
  await check("connections");
  await worst.getByRole("link", { name: "Their times" }).click();
  await expect(admin.rows("Connections by player")).toHaveCount(1);
  await page.getByText("The figures as a table").last().click();
  await expect(admin.rows("Connections by hour").nth(18)).toHaveText(`18:00${poor}${good}`);

  await admin.link("Coming back").click();
  await openTable();
  const week = `(${DAY} + 3) / 7`;
  const weeks = sql(
    `WITH visits AS (SELECT DISTINCT player_id, ${week} AS week FROM match_players)
     SELECT now.week * 7 - 3, COUNT(last.week), COUNT(*) - COUNT(last.week) FROM visits now
     LEFT JOIN visits last ON last.player_id = now.player_id AND last.week = now.week - 1
     GROUP BY 1 ORDER BY 1`,
  ).slice(-12);
  await expect(admin.rows("People by week")).toHaveCount(12);
  for (const [place, [monday, stayed, others]] of weeks.entries()) {
    const cells = await admin.rows("People by week").nth(place).getByRole("cell").allTextContents();
    const told = [cells[0], cells[1], Number(cells[2]) + Number(cells[3])];
    expect(told).toEqual([dateOf(monday), stayed, Number(others)]);
  }
  await check("coming back");

  await admin.link("Head to head").click();
  await admin.field("Player").fill("ADA LOVELACE");
  await admin.field("Opponent").fill("müll");
  await page.getByRole("option", { name: "Zoë Müller" }).click();
  const met = (condition) =>
    one(`SELECT COUNT(*) ${seats} JOIN match_players them ON them.match_id = id
         WHERE me.player_id = 'p0' AND them.player_id = 'p1' AND game = 'cards' AND ${condition}`);
  const cards = admin.rows("By game").filter({ hasText: "Cards" }).getByRole("cell");
  await expect(cards).toHaveText([/Cards/, met("me.won"), met("them.won"), "0", "0"]);
  await openTable();
  await expect(admin.rows("By day").last()).toHaveText(`${dateOf(TODAY - 1)}Volleyball1000`);
  await check("head to head");
});
