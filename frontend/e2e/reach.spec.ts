// No size of screen or roster puts a control out of reach.

import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { expectInReach } from "./support/reach";

const WIDE_NAME = "W".repeat(30);
const STILL = { reducedMotion: "reduce" } as const;

test.use({ framesPerSecond: 5 });

async function walkTabs(player: Player, screen: string, tabs: string[]) {
  for (const tab of tabs) {
    await player.openTab(tab);
    await expectInReach(player, `${screen}: ${tab}`);
  }
}

async function walkReplay(player: Player, screen: string) {
  await player.page.goto(await player.result.getByRole("link").getAttribute("href"));
  await expect(player.seats).toBeAttached();
  await expectInReach(player, screen);
}

test("every control is in reach with 2 seats and the widest names", async ({ newPlayer }) => {
  const [ada, bo] = [await newPlayer(STILL), await newPlayer(STILL)];
  await ada.page.goto("/r/NOROOM");
  await expect(ada.button("Go home")).toBeVisible();
  await expectInReach(ada, "no such room");

  const link = await ada.makeRoom();
  await expectInReach(ada, "a first lobby");
  await ada.rename(WIDE_NAME);
  await ada.button("Lock room").click();
  await expect(ada.button("Unlock room")).toBeVisible();
  await bo.page.goto(link);
  await expect(bo.button("Try again")).toBeVisible();
  await expectInReach(bo, "a locked room");
  await ada.button("Unlock room").click();
  await expect(ada.button("Lock room")).toBeVisible();
  await bo.button("Try again").click();
  await bo.rename(WIDE_NAME);
  await expectInReach(bo, "a guest's lobby");
  await walkTabs(ada, "the lobby", ["Controls", "Netcode", "Match"]);
  await ada.button("QR code").click();
  await expectInReach(ada, "the QR code");
  await ada.page.keyboard.press("Escape");

  for (const game of ["Football", "Cards", "Volleyball"]) {
    await ada.pickGame(game);
    await ada.button("Start").click();
    await expect(ada.page.locator(".court, .turn-board > *").first()).toBeVisible();
    await expectInReach(ada, game);
    await ada.resign();
    for (const player of [ada, bo]) {
      await expect(player.result.getByRole("link")).toBeAttached();
      await expect(player.button("Lobby")).toBeInViewport({ ratio: 1 });
      await expectInReach(player, `the result of ${game}`);
    }
    await ada.button("Lobby").click();
  }

  await ada.button("Start").click();
  await ada.button("Menu").click();
  await walkTabs(ada, "the Menu", ["Controls", "Netcode", "People"]);
  await ada.page.getByRole("button", { name: /^Remove W/ }).click();
  await expectInReach(ada, "the question before a removal");
  await ada.confirm("Remove");
  await expect(bo.button("Go home")).toBeVisible();
  await expectInReach(bo, "being removed");
  await walkReplay(ada, "a duel's replay");
  await ada.page.goto("/");
  await expect(ada.list("Your recent matches")).toBeVisible();
  await expectInReach(ada, "home");
});

test("every control is in reach with 64 seats, on a first visit", async ({ newPlayer }) => {
  const ada = await newPlayer(STILL);
  await ada.makeRoom("Bomber");
  await ada.page.getByLabel("Arena").selectOption("large");
  await expect(ada.seats).toContainText("63 free seats");
  await ada.button("Fill with bots").click();
  await expect(ada.seats).toContainText("63 bots");
  await expectInReach(ada, "the lobby");
  await ada.button("Start").click();
  await ada.until(({ me }) => me);
  await expect(ada.page.getByLabel("Your name")).toBeVisible();
  await expectInReach(ada, "the match");
  await ada.button("React").click();
  await expectInReach(ada, "the reactions");
  await ada.button("Wow").click();
  await ada.button("Pause").click();
  await expect(ada.button("Resume")).toBeVisible();
  await expectInReach(ada, "the pause");
  await ada.button("Menu").click();
  await expectInReach(ada, "the Menu");
  await ada.button("Resign").click();
  await ada.confirm("Resign");

  await expect(ada.result).toContainText("Nobody wins");
  await expect(ada.result.getByRole("link")).toBeAttached();
  await expect(ada.button("Rematch")).toBeInViewport({ ratio: 1 });
  await expectInReach(ada, "the result");
  await ada.page.reload();
  await expect(ada.button("Rematch")).toBeInViewport({ ratio: 1 });
  await walkReplay(ada, "the replay");
});
