// The page does what the hand meant.

import { duel, expect, test } from "./support/fixtures";
import type { Player } from "./support/player";

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
/** Longer than a double tap, and than any answer on loopback. */
const SETTLE_MS = 450;

const focusOf = ({ page }: Player) => page.evaluate(() => document.activeElement.tagName);

test("the keys are the game's at the start, after a dialog and after the Menu", async ({
  newPlayer,
}) => {
  const [ada, bo] = [await newPlayer(), await newPlayer()];
  const { page } = bo;
  await page.goto(await ada.makeRoom());
  await page.getByLabel("Your name").fill("B");
  await ada.button("Start").click();
  await bo.until(({ me }) => me);
  await page.keyboard.press("a");
  await expect(page.getByLabel("Your name")).toHaveValue("B");
  await ada.page.close();

  await bo.button("Leave").click();
  await bo.confirm("Cancel");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await focusOf(bo)).toBe("BODY");
  await bo.button("Leave").focus();
  await page.keyboard.press("Space");
  expect(await focusOf(bo)).toBe("BODY");

  await bo.button("Menu").click();
  await bo.openTab("Controls");
  await page.getByRole("button", { name: /^Jump ?:/ }).click();
  await page.keyboard.press("j");
  await expect(page.getByRole("tabpanel")).toContainText("Jump with J,");
  await bo.button("Close").click();
  await page.keyboard.press("Enter");
  await expect(bo.chatBox).toBeFocused();
});

test("a double tap acts once, though the answer comes between its halves", async ({
  newPlayer,
}) => {
  const ada = await newPlayer(PHONE);
  const { page } = ada;
  const devtools = await page.context().newCDPSession(page);
  // The taps carry their own times, so a busy machine cannot draw them apart.
  const doubleTap = async (target, answered) => {
    await page.waitForTimeout(SETTLE_MS);
    await target.tap({ trial: true });
    const { x, y, width, height } = await target.boundingBox();
    const point = { x: x + width / 2, y: y + height / 2 };
    const start = Date.now() / 1000;
    const touch = (type, touchPoints, after) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + after });
    for (const after of [0, 0.2]) {
      await touch("touchStart", [point], after);
      await touch("touchEnd", [], after + 0.03);
      await answered();
    }
    await page.waitForTimeout(SETTLE_MS);
    await answered();
  };
  await ada.makeRoom("Cards");
  await doubleTap(ada.button("Lock room"), () => expect(ada.button("Unlock room")).toBeVisible());
  await ada.button("Fill with bots").tap();
  const removes = page.getByRole("button", { name: /^Remove/ });
  await doubleTap(removes.first(), () => expect(removes).toHaveCount(4));

  await ada.button("Start").tap();
  const hand = ada.list("Your hand").getByRole("button");
  await doubleTap(page.getByRole("button", { name: /^Draw/ }), async () => {
    await expect(hand).toHaveCount(6);
    await expect(ada.button("Pass")).toBeVisible();
  });
});

test("a double click on a bounce is one step", async ({ newPlayer }) => {
  const { ada, bo } = await duel(newPlayer, undefined, "Football");
  const lines = ada.page.locator(".pitch .football-line");
  await ada.button("Start").click();
  await ada.button("Step up right").click();
  await bo.button("Step up").click();
  const { x, y, width, height } = await ada.button("Step left").boundingBox();
  // Beyond the point, where the next step to the left will be.
  await ada.page.mouse.dblclick(x + width * 0.25, y + height / 2, { delay: 60 });
  await ada.page.waitForTimeout(SETTLE_MS);
  await expect(lines).toHaveCount(3);
});

test("an invitation works however it came, and a guest can ask to start", async ({ newPlayer }) => {
  const [ada, bo] = [await newPlayer(), await newPlayer()];
  const link = await ada.makeRoom("Cards");
  await bo.page.goto("/");
  await bo.page.getByLabel("Have a room code?").fill(`${link.slice(-6, -3)} ${link.slice(-3)}`);
  await bo.button("Join").click();
  await expect(bo.page).toHaveURL(link);
  await bo.page.goto(`${link}).?fbclid=x`);
  await expect(bo.page).toHaveURL(link);

  await bo.button("Ask to start").click();
  await expect(bo.page.getByText("You asked the host to start.")).toBeVisible();
});

test("a match against a bot has a level and a pause, and asks before it is left", async ({
  newPlayer,
}) => {
  const ada = await newPlayer();
  const { page } = ada;
  const pause = page.getByRole("region", { name: "Pause" });
  await page.goto("/");
  await page.getByLabel("Bot level").selectOption("hard");
  await ada.homeButton("Volleyball", "Play a bot").click();
  await ada.until(({ me }) => me);
  await ada.button("Pause").click();
  await ada.button("How to play").click();
  await expect(page.getByRole("dialog")).toContainText("three touches");
  await ada.confirm("Got it");

  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toContainText("Leave in the middle of the match?");
  await ada.confirm("Cancel");
  await expect(page).toHaveURL(/\/r\/\w+$/);

  const asked = page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog));
  await page.goto("/");
  expect((await asked).type()).toBe("beforeunload");
  await page.getByRole("button", { name: /^Back to room/ }).click();
  await expect(pause).toContainText("Paused");
  await ada.button("Resume").click();
  await expect(pause).toContainText("Back in");
  await ada.button("Menu").click();
  await expect(ada.seats).toContainText("hard bot");
});

test("a game gets its bots and options back, and a host alone is asked before leaving", async ({
  newPlayer,
}) => {
  const ada = await newPlayer();
  const { page } = ada;
  await ada.makeRoom("Cards");
  await ada.setOption("Points to win", 50);
  await ada.button("Add hard bot").click();
  await expect(ada.seats).toContainText("hard bot");
  await ada.button("Fill with bots").click();
  const bots = ada.seats.getByText("hard bot");
  await expect(bots).toHaveCount(5);
  await ada.pickGame("Football");
  await expect(bots).toHaveCount(1);
  await ada.pickGame("Cards");
  await expect(bots).toHaveCount(5);
  await expect(page.getByLabel("Points to win")).toHaveValue("50");

  await ada.button("Leave").click();
  await expect(page.getByRole("dialog")).toContainText("its link stops working");
  await ada.confirm("Leave");
  await expect(ada.button("Join")).toBeVisible();
  await expect(page.getByRole("region", { name: "Your room" })).toHaveCount(0);
});
