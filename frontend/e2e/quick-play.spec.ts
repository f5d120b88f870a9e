// Strangers find each other by Quick play, or by the list of open rooms.

import { audit } from "./support/axe";
import { addDevices, setHidden } from "./support/devices";
import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { expectInReach, expectUsable } from "./support/reach";

const WIDE_NAME = "W".repeat(32);
const STILL = { reducedMotion: "reduce" } as const;

test.use({ framesPerSecond: 5 });

const step = ({ page }: Player) => page.getByRole("region", { name: "Quick play" });
const board = ({ page }: Player) => page.locator(".turn-board[data-turn]");
const rows = (player: Player) => player.list("Open rooms").getByRole("listitem");

async function quickPlay(player: Player, title = "Football") {
  await player.page.goto("/");
  await player.homeButton(title, "Quick play").click();
  await expect(player.page).toHaveURL(/\/r\/\w{6}$/);
}

test("two visitors press Quick play, and play with no further click", async ({
  newPlayer,
  server,
}) => {
  const [ada, bo] = [await newPlayer(), await newPlayer()];
  const devices = await addDevices(ada.page);
  await ada.page.goto("/");
  await ada.homeButton("Football", "Quick play").dblclick();
  await expect(step(ada)).toContainText("Looking for someone");
  const link = ada.page.url();
  await ada.page.reload();
  await expect(step(ada)).toContainText("Looking for someone");
  expect((await server.admin("rooms")).rooms).toHaveLength(1);
  await ada.rename("Ada");
  await setHidden(ada, true);
  expect(await devices.tones()).toBe(0);

  await quickPlay(bo);
  await expect(bo.page).toHaveURL(link);
  await expect(ada.page).toHaveTitle(/Someone is here/);
  await expect.poll(devices.tones).toBeGreaterThan(0);
  await setHidden(ada, false);
  await expect(ada.page).not.toHaveTitle(/Someone is here/);
  for (const player of [ada, bo]) await expect(board(player)).toBeVisible();

  // A rematch does not start by itself.
  await ada.resign();
  await expect(ada.button("Rematch")).toBeVisible();
  await expect(step(ada)).toBeHidden();
  await ada.button("Leave").click();
  await expect(step(bo)).toContainText("Looking for someone");
  await expect(bo.button("Play a bot meanwhile")).toBeVisible();
});

test("two who each wait alone meet, once their rooms are unlocked", async ({ newPlayer }) => {
  const [ada, bo] = [await newPlayer(), await newPlayer()];
  for (const player of [ada, bo]) {
    await player.page.clock.install();
    await quickPlay(player);
    await player.button("Lock room").click();
    await expect(step(player)).toBeHidden();
  }
  const links = [ada.page.url(), bo.page.url()];
  for (const { page } of [ada, bo]) await page.clock.fastForward(10_000);
  for (const player of [ada, bo]) {
    // The line comes after any move.
    await player.say(`in ${player.page.url()}`);
    await expect(player.chatLines).toHaveText([/in http/]);
  }
  expect([ada.page.url(), bo.page.url()]).toEqual(links);

  for (const player of [ada, bo]) await player.button("Unlock room").click();
  for (const player of [ada, bo]) await expect(board(player)).toBeVisible();
  const link = ada.page.url();
  expect(links).toContain(link);
  for (const player of [ada, bo]) {
    await expect(player.chatLines).toContainText([`in ${link}`]);
    await expect(player.chatLines).toHaveCount(1);
    await expect(player.page).toHaveURL(link);
  }
});

test("a visitor plays a bot until another arrives", async ({ newPlayer, server }) => {
  const [ada, bo] = [await newPlayer(STILL), await newPlayer(STILL)];
  await quickPlay(ada);
  await expectUsable(ada, "looking");
  await ada.rename(WIDE_NAME);
  await ada.button("Play a bot meanwhile").click();
  await expect(board(ada)).toBeVisible();
  await expect(step(ada)).toContainText("Looking for someone");

  await quickPlay(bo);
  await expect(step(bo)).toContainText("You are next");
  await expectUsable(bo, "being next");
  await bo.rename("M".repeat(32));
  await expect(step(ada)).toContainText("MMM wants to play");
  await expectUsable(ada, "being challenged");
  await ada.button("End this and play").click();
  await expect(step(bo)).toBeHidden();
  const players = async () => (await server.admin("rooms")).rooms[0].match?.players;
  await expect.poll(players).toMatchObject([{ bot: false }, { bot: false }]);
  await expect(bo.place).toBeHidden();
});

test("the countdown can be cancelled, and a bot replaces one who closed their tab", async ({
  newPlayer,
}) => {
  const [ada, bo] = [await newPlayer(STILL), await newPlayer(STILL)];
  await ada.page.clock.install();
  await quickPlay(ada);
  await ada.rename(WIDE_NAME);
  await ada.page.clock.pauseAt(Date.now() + 10_000);
  await quickPlay(bo);
  await expect(step(ada)).toContainText("Starting in 5");
  await expect(step(bo)).toContainText(`It begins when ${WIDE_NAME} is ready`);
  await expectInReach(ada, "the countdown");
  await ada.button("Not yet").click();
  await ada.page.clock.runFor(6000);
  await ada.page.clock.resume();
  // The line comes after any START that the countdown sent.
  await ada.say("one moment");
  await expect(bo.chatLines).toContainText(["one moment"]);
  await expect(ada.button("Start")).toBeEnabled();
  await expectUsable(bo, "waiting for the host");

  await bo.page.close();
  await ada.button("Play a bot meanwhile").click();
  await expect(board(ada)).toBeVisible();
});

test("a listed room is joined from home, and watched once it is full", async ({ newPlayer }) => {
  const [ada, bo, cy] = [await newPlayer(), await newPlayer(), await newPlayer()];
  const link = await ada.makeRoom("Football");
  await bo.page.goto("/");
  await expect(bo.homeButton("Football", "Quick play")).toContainText("with a stranger");
  await expect(bo.list("Open rooms")).toBeHidden();
  await expect(ada.button("List as open")).toHaveAccessibleDescription(/Anyone can then join/);
  await ada.button("List as open").click();
  await expect(rows(bo)).toContainText(["Football1 person · 1 seat free"]);
  await expect(bo.homeButton("Football", "Quick play")).toContainText("someone is here");
  await rows(bo).getByRole("button", { name: "Join" }).click();
  await expect(bo.page).toHaveURL(link);
  await expect(bo.page.getByText("anyone can join")).toBeVisible();
  // A host who made the room starts it.
  await expect(ada.button("Start")).toBeEnabled();
  await expect(step(ada)).toBeHidden();

  await cy.page.goto("/");
  await expect(rows(cy)).toContainText(["2 people · full"]);
  await ada.button("Lock room").click();
  await expect(bo.page.getByText("not listed while it is locked")).toBeVisible();
  await setHidden(cy, false);
  await expect(rows(cy).getByRole("button")).toBeDisabled();
  await ada.button("Unlock room").click();
  await expect(bo.page.getByText("anyone can join")).toBeVisible();
  await setHidden(cy, false);
  await rows(cy).getByRole("button", { name: "Watch" }).click();
  await expect(ada.list("Watching").getByRole("listitem")).toHaveCount(1);
  await ada.button("Stop listing").click();
  await expect(bo.page.getByText("Open room")).toHaveCount(0);
});

test("forty open rooms move nothing, and put nothing out of reach", async ({ newPlayer }) => {
  const ada = await newPlayer({ ...STILL, viewport: { width: 1280, height: 1000 } });
  const games = ["bomber", "cards", "football", "volleyball"];
  const forty = Array.from({ length: 40 }, (_, n) => ({
    room: `ROOM${n + 10}`,
    game: games[n % 4],
    people: 100 + n,
    free_seats: n < 30 ? 12 : 0,
  }));
  let rooms = [];
  await ada.page.route("/api/open-rooms", (route) =>
    route.fulfill({ json: { rooms, quick_play: true } }),
  );
  await ada.page.goto("/");
  const quick = ada.homeButton("Cards", "Quick play");
  await expect(quick).toBeVisible();
  const place = await quick.boundingBox();
  rooms = forty;
  await setHidden(ada, false);
  await expect(rows(ada)).toHaveCount(4);
  expect(await quick.boundingBox()).toEqual(place);

  const second = ada.button("Join Cards in room ROOM11");
  const before = await second.boundingBox();
  rooms = forty.slice(1).reverse();
  await setHidden(ada, false);
  await expect(rows(ada).first()).toContainText("No longer open");
  expect(await second.boundingBox()).toEqual(before);
  await audit(ada.page, "home with open rooms");
  await ada.button("Show all").click();
  await expect(rows(ada)).toHaveCount(39);
  await expectInReach(ada, "home with all open rooms");
});

test("the operator's switch takes it all away", async ({ newPlayer, server }) => {
  const ada = await newPlayer();
  await ada.page.goto("/");
  const quick = ada.homeButton("Cards", "Quick play");
  await expect(quick).toBeVisible();
  // So that the button outlasts the switch.
  await setHidden(ada, true);
  await server.stop();
  await server.start({ "--quick-play": "off" });
  await quick.click();
  await expect(ada.page.getByRole("heading")).toHaveText("Quick play is turned off");

  await ada.button("Go home").click();
  await setHidden(ada, false);
  await expect(ada.button("Make a room")).toHaveCount(6);
  await expect(ada.page.getByText("Quick play")).toHaveCount(0);
  await ada.makeRoom();
  await expect(ada.button("Lock room")).toBeVisible();
  await expect(ada.button("List as open")).toBeHidden();
});
