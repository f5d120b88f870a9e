import { duel, expect, test } from "./support/fixtures";
import { ADMIN_TOKEN } from "./support/server";

const position = ({ page }) => page.getByRole("slider", { name: "Position" });
const stepOf = async (watcher) => Number(await position(watcher).inputValue());
const whoseView = ({ page }) => page.getByLabel("Whose view");

/** Lets frames pass, in which a replay that is playing would move. */
const frames = ({ page }, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** What the canvas holds at the end of a frame. */
const drawn = ({ page }) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return document.querySelector("canvas").toDataURL();
  });

async function rewind(watcher) {
  await position(watcher).press("End");
  await expect(watcher.button("Play")).toBeVisible();
  await position(watcher).press("Home");
  await expect(position(watcher)).toHaveValue("0");
}

test("a volleyball replay runs from the result screen to the same score", async ({ newPlayer }) => {
  const { ada, bo } = await duel(newPlayer);
  await ada.playTo(1);
  await ada.button("Start").click();
  await Promise.all([ada.jumpUntilResult(), bo.jumpUntilResult()]);
  const final = (await ada.result.getByText(/^\d+ – \d+$/).innerText()).split(" – ");
  await bo.page.close();

  const watcher = await ada.openReplay();
  const { page } = watcher;
  const score = page.getByRole("region", { name: "Score" }).locator(".score");
  await expect(watcher.result).toContainText(final[0] === "1" ? "Ada wins" : "Bo wins");
  await expect(ada.result).toBeVisible();
  await expect(whoseView(watcher)).toBeHidden();
  await expect.poll(() => stepOf(watcher)).toBeGreaterThan(0);
  await page.keyboard.press("Space");
  await expect(watcher.button("Play")).toBeVisible();
  const pausedAt = await stepOf(watcher);
  await frames(watcher, 10);
  expect(await stepOf(watcher)).toBe(pausedAt);

  // A tick before the end, the score on show is the simulation's and not the stored one.
  await position(watcher).fill(String(Number(await position(watcher).getAttribute("max")) - 1));
  await expect(score).toHaveText(final);
  await page.keyboard.press("Home");
  await expect(score).toHaveText(["0", "0"]);

  await page.getByLabel("Speed").selectOption("8×");
  // Two frames are timed by the page's own clock, so a busy machine changes nothing.
  const { ticks, ms } = await watcher.button("Play").evaluate(async (play: HTMLElement) => {
    play.click();
    const bar = document.querySelector<HTMLInputElement>("input[type=range]");
    const sample = async () => {
      const ms: number = await new Promise(requestAnimationFrame);
      return { ms, tick: bar.valueAsNumber };
    };
    const [first, second] = [await sample(), await sample()];
    return { ticks: second.tick - first.tick, ms: Math.min(250, second.ms - first.ms) };
  });
  expect(Math.abs(ticks - (8 * 60 * ms) / 1000)).toBeLessThanOrEqual(1);
  await expect(watcher.button("Play")).toBeVisible();
  await expect(score).toHaveText(final);
});

test("the other games have replays too, and home lists them", async ({ newPlayer }) => {
  const { ada, bo } = await duel(newPlayer, undefined, "Football");
  const resignAndWatch = async () => {
    await ada.resign();
    const watcher = await ada.openReplay();
    await expect(watcher.result).toContainText(/Bo wins.*Ada resigned/);
    await rewind(watcher);
    return watcher;
  };
  const play = async (title) => {
    await ada.button("Lobby").click();
    await ada.pickGame(title);
    await ada.button("Start").click();
  };

  await ada.button("Start").click();
  await ada.button("Step up right").click();
  await bo.button("Step left").click();
  await expect(ada.page.locator(".pitch .football-line")).toHaveCount(2);
  const football = await resignAndWatch();
  const pitch = football.page.getByRole("img", { name: /^Pitch/ });
  await football.button("Next move").click();
  await expect(pitch).toHaveAccessibleName(/1 down and 1 left from/);
  await whoseView(football).selectOption("As Ada");
  await expect(pitch).toHaveAccessibleName(/1 up and 1 right from/);
  await position(football).press("ArrowRight");
  await expect(pitch.locator(".football-line")).toHaveCount(2);
  await football.button("Previous move").click();
  await expect(pitch.locator(".football-line")).toHaveCount(1);
  await football.page.close();

  await play("Cards");
  const hand = (player) => player.page.getByRole("list", { name: /hand$/ }).getByRole("button");
  const dealt = async (player) => {
    await expect(hand(player)).toHaveCount(7);
    return hand(player).evaluateAll((cards) => cards.map((card) => card.dataset.card));
  };
  const hands = { Ada: await dealt(ada), Bo: await dealt(bo) };
  const cards = await resignAndWatch();
  for (const [name, held] of Object.entries(hands)) {
    await whoseView(cards).selectOption(`As ${name}`);
    await expect.poll(() => dealt(cards)).toEqual(held);
    await expect(cards.list(`${name}’s hand`)).toBeVisible();
  }
  await cards.page.close();

  await play("Bomber");
  await ada.untilLive();
  await ada.page.keyboard.down("Space");
  await ada.until(({ view }) => view.bombs[0]?.fuse < 130);
  await ada.page.keyboard.up("Space");
  const bomber = await resignAndWatch();
  await bo.page.close();
  await expect(bomber.list("Rounds won")).toContainText(/Ada.*Bo/);
  const start = await drawn(bomber);
  await position(bomber).press("End");
  expect(await drawn(bomber)).not.toBe(start);
  await bomber.page.close();

  await ada.page.goto("/");
  const recent = ada.list("Your recent matches").getByRole("link");
  await expect(recent).toHaveText(
    ["Bomber", "Cards", "Football"].map((title) => new RegExp(`^${title} against BoLost`)),
  );
  await recent.last().click();
  await expect(ada.page.getByRole("heading", { name: "Football replay" })).toBeVisible();
});

test("a replay that cannot be shown says why", async ({ server, newPlayer, page }) => {
  const ada = await newPlayer();
  await ada.page.goto("/play/football");
  await ada.button("Step up").click();
  await ada.resign();
  const path = await ada.result.getByRole("link").getAttribute("href");

  await page.goto(`${server.url}/replay/nothing`);
  await expect(page.getByRole("heading")).toHaveText("No such replay");
  for (const [change, title] of [
    [{ log: "ff" }, "This replay is damaged"],
    [{ seed: "00" }, "This replay is damaged"],
    [{ rules_version: 999 }, "This replay cannot be shown"],
  ] as const) {
    await page.route("**/api/replays/*", async (route) => {
      const stored = await (await route.fetch()).json();
      await route.fulfill({ json: { ...stored, ...change } });
    });
    await page.goto(`${server.url}${path}`);
    await expect(page.getByRole("heading")).toHaveText(title);
  }
});

test("a game that the page lacks is listed by its id, and its replay says why it cannot play", async ({
  newPlayer,
}) => {
  const ada = await newPlayer();
  const { page } = ada;
  await page.goto("/play/football");
  await ada.button("Step up").click();
  await ada.resign();
  await expect(ada.result).toContainText("Watch the replay");
  await page.route("**/api/**", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replaceAll('"football"', '"constructor"');
    await route.fulfill({ response, body });
  });

  await page.goto("/");
  await page.getByRole("link", { name: /^constructor against/ }).click();
  await expect(page.getByRole("heading")).toHaveText("This replay cannot be shown");
  await page.goto("/admin");
  await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await ada.button("Sign in").click();
  await page.getByRole("link", { name: "Details" }).click();
  await expect(page.getByRole("heading", { name: /^constructor in room/ })).toBeVisible();
  await page.getByRole("link", { name: "Activity" }).click();
  await expect(ada.list("Totals")).toContainText("constructor 1");
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
