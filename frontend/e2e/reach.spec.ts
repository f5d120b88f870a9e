// No size of screen or roster puts a control out of reach.

import type { Locator } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { expectInReach } from "./support/reach";
import { ADMIN_TOKEN } from "./support/server";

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
  await bo.button("Ask to start").click();
  await expect(ada.button("I’m here")).toBeVisible();
  await expectInReach(ada, "being asked to start");
  await expectInReach(bo, "having asked to start");
  await walkTabs(ada, "the lobby", ["Controls", "Advanced", "Match"]);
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
  await walkTabs(ada, "the Menu", ["Controls", "Advanced", "People"]);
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

test("every control is in reach with 64 seats, on a first visit", async ({ server, newPlayer }) => {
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
  await server.act("POST", "announcements", { text: "We close at ten. ".repeat(11) });
  await expect(ada.button("Dismiss")).toBeVisible();
  await expectInReach(ada, "an announcement");
  await ada.button("Dismiss").click();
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

test("word of a stalled server hides no button, in a lobby or a match", async ({
  server,
  newPlayer,
}) => {
  const ada = await newPlayer({ ...STILL, viewport: { width: 320, height: 560 } });
  const banner = ada.page.getByText("Waiting for the server…");
  // It lets presses through, so only its box shows what it hides.
  const hidden = () =>
    banner.evaluate((shown) => {
      const over = shown.getBoundingClientRect();
      const isUnder = ({ left, right, top, bottom }: DOMRect) =>
        left < over.right && right > over.left && top < over.bottom && bottom > over.top;
      return [...document.querySelectorAll("button")]
        .filter((button) => isUnder(button.getBoundingClientRect()))
        .map((button) => button.textContent);
    });
  const stall = async () => {
    server.freeze();
    expect(await hidden()).toEqual([]);
    server.thaw();
    await expect(banner).toBeHidden();
  };
  await ada.makeRoom("Cards");
  await stall();
  await ada.button("Add easy bot").click();
  await ada.button("Start").click();
  await expect(ada.button("How to play")).toBeVisible();
  await stall();
});

test("long names leave a short one whole in bomber's scores", async ({ newPlayer }) => {
  const laptop = { ...STILL, viewport: { width: 1280, height: 800 } };
  const [ada, bo, cy] = [await newPlayer(laptop), await newPlayer(STILL), await newPlayer(STILL)];
  const link = await ada.makeRoom("Bomber");
  await ada.rename("Ada");
  for (const twin of [bo, cy]) await twin.join(link, WIDE_NAME);
  await ada.button("Start").click();
  const name = ada.list("Rounds won").getByText("Ada");
  await expect(name).toBeVisible();
  expect(await name.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
});

test("every control of the admin console is in reach", async ({ server, newPlayer }) => {
  const [ada, bo, admin] = [await newPlayer(STILL), await newPlayer(STILL), await newPlayer(STILL)];
  const link = await ada.makeRoom("Football");
  await ada.rename(WIDE_NAME);
  await bo.join(link, WIDE_NAME);
  await ada.button("Start").click();
  await bo.resign();
  await expect(ada.result.getByRole("link")).toBeAttached();
  const [{ members }] = (await server.admin("rooms")).rooms;
  await server.act("PUT", `bans/${members[1].player}`, {
    name: WIDE_NAME,
    reason: WIDE_NAME.repeat(3),
  });

  const { page } = admin;
  await page.goto("/admin");
  await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await expectInReach(admin, "signing in");
  await admin.button("Sign in").click();
  const walk = async (screen: string, way: Locator, shown: Locator) => {
    await way.first().click();
    await expect(shown.first()).toBeVisible();
    await expect(page.getByRole("main")).not.toContainText("Loading");
    await expectInReach(admin, screen);
  };
  const to = (name: string) => page.getByRole("link", { name, exact: true });
  const table = (name: string) => page.getByRole("table", { name });
  await walk("the matches", to("Matches"), table("Matches"));
  await walk("a match", to("Details"), table("Players"));
  await walk("a player", to(WIDE_NAME), table("Head to head"));
  await to("Leaderboard").click();
  await page.getByRole("combobox", { name: "Game" }).selectOption("Football");
  await walk("the leaderboard", to("Leaderboard"), table("Leaderboard"));
  await walk("the activity", to("Activity"), page.getByRole("img", { name: "Bar chart" }));
  await walk("the log", to("Log"), table("Log"));
  await to("Netcode").click();
  await walk("a comparison", admin.button("Compare"), table("Comparison"));
  await walk("the live rooms", to("Live rooms"), admin.button("Close room"));
  for (const act of ["Remove", "Ban", "Erase", "Close room"]) {
    await walk(`the question "${act}"`, admin.button(act), page.getByRole("dialog"));
    await admin.confirm("Cancel");
  }
});

test("every control of the lab is in reach", async ({ newPlayer }) => {
  const ada = await newPlayer(STILL);
  await ada.page.goto("/lab");
  await ada.button("Next").click();
  await expectInReach(ada, "a step of the lab");
  await ada.button("Free play").click();
  await expectInReach(ada, "the lab's free play");
});

test("the narrowest bar shows the whole of its link's state", async ({ newPlayer }) => {
  const ada = await newPlayer(STILL);
  await ada.makeRoom("Football");
  await ada.page.locator(".bar .code").evaluate((code) => code.replaceChildren("WWWWWW"));
  const expectWhole = async (screen: string) => {
    await expectInReach(ada, screen);
    const state = ada.page.locator(".link-state");
    await expect(state).toContainText("WebSocket");
    expect(await state.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  };
  await expectWhole("a lobby with a wide code");
  await ada.button("Add easy bot").click();
  await ada.button("Start").click();
  await expect(ada.button("Menu")).toBeVisible();
  await expect(ada.page.locator(".bar .code")).toHaveText("WWWWWW");
  await expectWhole("a match with a wide code");
});

test("a double click that opens a dialog does nothing in it", async ({ newPlayer }) => {
  const ada = await newPlayer(STILL);
  await ada.makeRoom("Football");
  const dialog = ada.page.getByRole("dialog");
  await ada.button("Leave").dblclick();
  // Wherever the second click falls, which depends on the screen.
  for (const part of [dialog.getByRole("heading"), dialog.getByRole("button", { name: "Leave" })]) {
    await part.hover();
    await ada.page.mouse.down({ clickCount: 2 });
    await ada.page.mouse.up({ clickCount: 2 });
    await expect(dialog).toBeVisible();
    expect(await ada.page.evaluate("String(getSelection())")).toBe("");
  }
  await ada.confirm("Cancel");
  await expect(dialog).toBeHidden();
});
