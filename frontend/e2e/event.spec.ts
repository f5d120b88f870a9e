// Events as they are played in a room.

import { audit } from "./support/axe";
import { addDevices, setHidden } from "./support/devices";
import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { expectInReach } from "./support/reach";
import { Rivals } from "./support/rivals";

const PHONE = { viewport: { width: 320, height: 560 }, hasTouch: true };
const WIDE_NAME = "W".repeat(30);

test.use({ framesPerSecond: 10 });

const nextOf = ({ page }: Player) => page.getByRole("region", { name: "Next", exact: true });
const standingsOf = ({ page }: Player) => page.getByRole("table", { name: "Standings" });
const tablesOf = (player: Player) => player.list("Tables in play").getByRole("listitem");
const watch = (player: Player, name: string) =>
  tablesOf(player).filter({ hasText: name }).getByRole("button").click();

async function pickFormat(host: Player, format: string, breakSeconds: number) {
  await host.button(format).click();
  await host.setOption("Break", breakSeconds);
}

/** Has the page believe that it is in a hidden tab. Gives a way to read the titles that it has had since. */
async function hide({ page }: Player) {
  await page.evaluate(() => {
    window.titles = [];
    const note = () => window.titles.push(document.title);
    new MutationObserver(note).observe(document.querySelector("title"), { childList: true });
  });
  await setHidden({ page }, true);
  return () => page.evaluate(() => window.titles.join("\n"));
}

test("a knockout is won on a phone, through a restart, with no click to reach a table", async ({
  server,
  newPlayer,
}) => {
  const [ada, bo, cy] = [await newPlayer(), await newPlayer(PHONE), await newPlayer()];
  const devices = await addDevices(bo.page);
  const link = await ada.makeRoom("Football");
  await pickFormat(ada, "Knockout", 3);
  await expect(ada.button("Start the knockout")).toBeDisabled();
  await ada.button("Sit out").click();
  await bo.join(link, "Bo");
  const rivals = new Rivals(server, link);
  await rivals.join("Rae", "Sol", "Tam");
  await expect(bo.page.getByRole("region", { name: "Format" })).toContainText(
    /Knockout.*About \d+ minutes with 4 entrants: 2 rounds/,
  );
  await audit(ada.page, "a lobby with a format");
  await ada.button("Start the knockout").click();

  const first = await rivals.opponentOf("Bo");
  const [finalist, other] = rivals.tables.find((names) => !names.includes("Bo"));
  const board = bo.page.locator(".turn-board");
  await expect(board).toContainText(first);
  await expect(bo.button("Pause")).toBeHidden();
  await expect(tablesOf(ada)).toHaveCount(2);
  await cy.join(link, "Cy");
  for (const late of [ada, cy]) await expect(nextOf(late)).toContainText("began without you");
  await watch(cy, "Bo");
  await expect(cy.page.locator(".turn-board")).toContainText(first);
  await cy.button("Next table").click();
  await expect(cy.page.locator(".turn-board")).toContainText(finalist);

  await server.stop();
  await expect(bo.page.getByRole("alert")).toContainText("Reconnecting");
  await server.start();
  await rivals.comeBack();
  for (const { page } of [ada, bo, cy]) await expect(page.getByRole("alert")).toBeHidden();
  await expect(cy.page.locator(".turn-board")).toContainText(finalist);
  await cy.button("Standings").click();
  await expect(standingsOf(cy)).toBeVisible();
  await expect(cy.page.getByRole("heading", { name: "Knockout · Football" })).toBeFocused();
  await audit(cy.page, "between matches");

  await rivals.resign(first);
  await expect(bo.result).toContainText("You win!");
  await expect(nextOf(bo)).toContainText(/Next you play \w+ or \w+/);
  await expect(bo.result.getByRole("button")).toHaveText(["Standings", "Watch a table"]);
  await audit(bo.page, "a result");
  await bo.button("Watch a table").click();
  await expect(board).toContainText(other);
  await expect(nextOf(bo)).toContainText(finalist);
  await bo.button("Menu").click();
  await audit(bo.page, "watching, with the Menu open");
  await bo.button("Sit out").click();
  await expect(bo.page.getByRole("dialog")).toContainText(
    "60 s to come back, or you are knocked out",
  );

  const [titles, tones] = [await hide(bo), await devices.tones()];
  await rivals.resign(other);
  await expect(bo.page).toHaveTitle(/Your match is on/);
  expect(await titles()).toContain("You play next");
  expect(await devices.tones()).toBeGreaterThan(tones);
  await expect(board).toContainText(finalist);
  await expect(board).toContainText("Bo");
  await expect(bo.page.locator("dialog, .panel")).toHaveCount(0);

  await rivals.resign(finalist);
  for (const player of [ada, bo, cy])
    await expect(player.list("Podium")).toContainText(/1st.*Bo.*2nd/);
  await bo.page.reload();
  await expect(bo.list("Podium")).toContainText(/1st.*Bo.*2nd/);
  await audit(bo.page, "the podium");
  const path = await bo.page
    .getByRole("link", { name: "Results and replays" })
    .getAttribute("href");
  await cy.page.goto(path);
  await expect(cy.list("Podium")).toContainText(/1st.*Bo.*2nd/);
  await bo.button("Back to the lobby").click();
  await bo.page.reload();
  await bo.button("Results of the last knockout").click();
  await expect(bo.list("Podium")).toBeVisible();
});

test("in an arena of volleyball, a watcher moves between tables and then to their own", async ({
  server,
  newPlayer,
}) => {
  const [ada, bo] = [await newPlayer(), await newPlayer(PHONE)];
  const link = await ada.makeRoom();
  await ada.rename("Ada");
  await pickFormat(ada, "Arena", 0);
  await ada.button("Sit out").click();
  const rivals = new Rivals(server, link);
  await rivals.join("Rae", "Sol", "Tam");
  await expect(ada.list("Entrants").getByRole("listitem")).toHaveCount(3);
  await ada.button("Start the arena").click();
  await expect(ada.page.getByRole("timer", { name: "Time left" })).toContainText(/\d:\d\d left/);

  await bo.join(link, "Bo");
  const opponent = await rivals.opponentOf("Bo");
  const [idle] = rivals.tables.find((names) => !names.includes("Bo"));
  // Only at Bo's table does anyone leave their starting place.
  await bo.untilLive();
  const { me, others } = await bo.frame();
  const apart = Math.abs(me.x - others[0].x);
  await bo.page.keyboard.down(me.x < others[0].x ? "ArrowLeft" : "ArrowRight");
  const showsBo = ({ others: [left, right] }) => right.x - left.x > apart + 20;
  const visitBothTables = async () => {
    await expect(ada.page.locator(".court")).toContainText(opponent);
    await ada.until(showsBo);
    await ada.button("Next table").click();
    await expect(ada.page.locator(".court")).toContainText(idle);
    await ada.until(({ others: [left, right] }) => right.x - left.x === apart);
    await ada.untilOn("udp");
    await ada.button("Next table").click();
  };
  await watch(ada, "Bo");
  await visitBothTables();
  await server.stop();
  await expect(ada.page.getByRole("alert")).toContainText("Reconnecting");
  await server.start();
  await rivals.comeBack();
  for (const { page } of [ada, bo]) await expect(page.getByRole("alert")).toBeHidden();
  await visitBothTables();

  await ada.button("Menu").click();
  await ada.button("Join in").click();
  await expect(nextOf(ada).first()).toContainText("as soon as an opponent is free");
  await rivals.resign(idle);
  await ada.until(({ me }) => me);
  await ada.walkBothWays();

  await bo.button("Menu").click();
  await bo.button("Sit out after this").click();
  await expect(nextOf(bo)).toContainText("After that you sit out");
  await rivals.resign(opponent);
  await expect(bo.result).toContainText("You are sitting out");
  await expect(bo.button("Come back")).toBeVisible();

  await ada.button("Menu").click();
  await expect(standingsOf(ada).getByRole("row", { name: "Bo" })).toContainText(/Bo.*2100/);
  await ada.button("End event").click();
  await ada.confirm("End event");
  for (const player of [ada, bo]) await expect(player.list("Podium")).toContainText("Bo");
});

test("a double click counts once, and the way on is in sight on a phone", async ({
  server,
  newPlayer,
}) => {
  const ada = await newPlayer({ ...PHONE, reducedMotion: "reduce" });
  const link = await ada.makeRoom("Football");
  await ada.rename("Ada");
  await pickFormat(ada, "Arena", 120);
  const rivals = new Rivals(server, link);
  await rivals.join(WIDE_NAME);
  await ada.button("Start the arena").click();
  await rivals.opponentOf("Ada");
  const clickAgain = async () => {
    await ada.page.mouse.down({ clickCount: 2 });
    await ada.page.mouse.up({ clickCount: 2 });
  };

  await ada.button("Menu").click();
  await ada.button("Sit out after this").click();
  await ada.button("Stay in").hover();
  await clickAgain();
  await rivals.resign(WIDE_NAME);
  await expect(ada.result.getByRole("button")).toHaveText(["Come back", "Standings"]);
  await ada.button("Come back").click();
  await expect(nextOf(ada)).toContainText(WIDE_NAME);
  const [line, card] = [await nextOf(ada).boundingBox(), await ada.result.boundingBox()];
  expect(line.width).toBeLessThan(card.width - 12);

  await ada.button("Standings").click();
  await ada.button("End event").click();
  await ada.confirm("End event");
  await ada.button("Back to the lobby").click();
  const results = ada.button("Results of the last arena");
  await expect(results).toBeInViewport();
  await results.hover();
  await clickAgain();
  await expect(results).toBeVisible();
});

test("with 64 entrants and the widest names, every control is in reach", async ({
  server,
  newPlayer,
}) => {
  const ada = await newPlayer({ reducedMotion: "reduce" });
  const link = await ada.makeRoom("Football");
  await pickFormat(ada, "Knockout", 120);
  const rivals = new Rivals(server, link);
  await rivals.join(...Array.from({ length: 62 }, (_, number) => `${WIDE_NAME}${number}`));
  await ada.button("Add easy bot").click();
  await expect(ada.list("Entrants")).toContainText("1 bot");
  await ada.button("Remove one").click();
  await rivals.join(`${WIDE_NAME}62`);
  await expect(ada.page.getByRole("heading", { name: "64 entrants" })).toBeVisible();
  await expectInReach(ada, "the lobby");
  await ada.rename("Ada");
  await ada.button("Start the knockout").click();

  const opponent = await rivals.opponentOf("Ada");
  await expect(ada.page.locator(".turn-board[data-turn]")).toBeVisible();
  await ada.button("Menu").click();
  await expect(standingsOf(ada)).toBeVisible();
  await expectInReach(ada, "the Menu");
  await ada.openTab("People");
  await ada.button("End match").click();
  await expect(ada.page.getByRole("dialog")).toContainText("is to resign it");
  await rivals.resign(opponent);
  await expect(nextOf(ada)).toContainText(" or ");
  await expectInReach(ada, "a result");
  await ada.button("Watch a table").click();
  await expect(ada.button("Next table")).toBeVisible();
  await expectInReach(ada, "watching");
  await ada.button("Standings").click();
  await expect(tablesOf(ada)).toHaveCount(6);
  await ada.button("Show all 31 tables").click();
  await expectInReach(ada, "between matches");
  await ada.button("Leave").click();
  await expect(ada.page.getByRole("dialog")).toContainText("out of the knockout");
  await ada.confirm("Cancel");
  await ada.button("End event").click();
  await ada.confirm("End event");
  await expect(ada.list("Podium")).toBeVisible();
  await expectInReach(ada, "the podium");
});
