// Every screen, in both themes, has no serious or critical fault that axe-core can find.

import { audit, faultsOf } from "./support/axe";
import { duel, expect, test } from "./support/fixtures";
import { ADMIN_TOKEN } from "./support/server";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const DESKTOP = { viewport: { width: 1000, height: 640 } };

test("home, the lab and a refusal, and the audit can fail", async ({ newPlayer }) => {
  const { page } = await newPlayer(PHONE);
  for (const [path, heading] of [
    ["/", "Kickabout"],
    ["/lab", "The lab"],
    ["/r/NOROOM", "No such room"],
  ]) {
    await page.goto(path);
    await expect(page.getByRole("heading", { name: heading })).toBeVisible();
    await audit(page, path);
  }
  await page.getByRole("heading").evaluate(({ style }) => style.setProperty("color", "#ddd"));
  expect(await faultsOf(page)).toEqual([expect.stringMatching(/^light color-contrast/)]);
});

test("a lobby, for its host and a guest, and its sheets", async ({ newPlayer }) => {
  const { ada, bo } = await duel(newPlayer, PHONE, "Cards");
  await ada.say("hello");
  await ada.button("React").click();
  await audit(ada.page, "the host's lobby");
  await audit(bo.page, "a guest's lobby");
  await ada.button("QR code").click();
  await expect(ada.page.getByRole("img", { name: "QR code" })).toBeVisible();
  await audit(ada.page, "the QR code");
  await ada.confirm("Done");
  for (const tab of (await ada.page.getByRole("tab").all()).slice(1)) {
    await tab.click();
    await expect(ada.page.locator(".awaited")).toBeHidden();
    await audit(ada.page, await tab.innerText());
  }
});

for (const [game, screen] of [
  ["volleyball", PHONE],
  ["bomber", DESKTOP],
  ["cards", PHONE],
  ["football", DESKTOP],
] as const) {
  test(`${game}: the match, its menu, its result and its replay`, async ({ newPlayer }) => {
    const [ada, bo] = [await newPlayer(screen), await newPlayer()];
    const board = ".stage canvas, .turn-board[data-turn]";
    // With no bot and nobody moving, a match lasts as long as the audit does.
    await bo.page.goto(await ada.makeRoom(game));
    await ada.button("Start").click();
    await expect(ada.page.locator(board)).toBeVisible();
    await audit(ada.page, "the match");
    if (game === "volleyball") {
      await ada.overlayButton.click();
      await audit(ada.page, "the debug overlay");
    }
    await ada.button("Menu").click();
    await audit(ada.page, "the menu");
    await ada.button("Resign").click();
    if (game === "cards") await audit(ada.page, "a question");
    await ada.confirm("Resign");
    await bo.page.close();
    const replay = ada.result.getByRole("link", { name: "Watch the replay" });
    const address = await replay.getAttribute("href");
    await audit(ada.page, "the result");
    await ada.page.goto(address);
    await expect(ada.page.locator(board)).toBeVisible();
    await audit(ada.page, "the replay");
  });
}

test("the admin console", async ({ newPlayer }) => {
  const { ada, bo } = await duel(newPlayer, DESKTOP, "Football");
  const { page } = ada;
  await ada.button("Start").click();
  await bo.resign();
  await expect(ada.result).toContainText("Watch the replay");
  await page.goto("/");
  await expect(ada.list("Your recent matches")).toBeVisible();
  await audit(page, "home with recent matches");

  await page.goto("/admin");
  await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await audit(page, "signing in");
  await ada.button("Sign in").click();
  const visit = async (link, screen: string) => {
    await link.first().click();
    await expect(page.getByRole("main")).not.toContainText("Loading");
    await audit(page, screen);
  };
  const section = (name: string) => page.getByRole("navigation").getByRole("link", { name });
  for (const name of ["Leaderboard", "Activity", "Live rooms", "Log", "Netcode", "Matches"]) {
    await visit(section(name), name);
  }
  await visit(page.locator('[href^="#match/"]'), "a match");
  await visit(page.locator('[href^="#player/"]'), "a player");
});

test("the focus passes on from a control that goes", async ({ newPlayer }) => {
  const ada = await newPlayer();
  await ada.makeRoom("Football");
  await ada.button("Stand").press("Enter");
  await expect(ada.button("Sit")).toBeFocused();
  await ada.page.getByLabel("Your name").press("Escape");
  await expect(ada.page.getByLabel("Your name")).toBeHidden();
  await expect(ada.page.locator(".chat")).toBeFocused();

  for (const bots of [1, 2]) {
    await ada.button("Add easy bot").press("Enter");
    await expect(ada.seats.getByText("easy bot", { exact: true })).toHaveCount(bots);
  }
  const remove = ada.seats.getByRole("button", { name: /^Remove/ });
  await remove.first().press("Enter");
  await expect(remove).toHaveCount(1);
  // The row that moved up, and not its button, which another Enter would press.
  await expect(ada.seats.getByRole("listitem").first()).toBeFocused();

  await ada.button("Leave").press("Enter");
  await ada.confirm("Leave");
  await expect(ada.page.getByRole("heading", { name: "Kickabout" })).toBeFocused();
});
