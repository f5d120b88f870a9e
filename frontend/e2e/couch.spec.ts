// Several people at one screen: on one keyboard, and round a TV with their phones.

import { decode } from "@msgpack/msgpack";
import { audit } from "./support/axe";
import { addDevices, BUTTON } from "./support/devices";
import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { expectInReach } from "./support/reach";

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
/** Further than a blob drifts while its picture settles. */
const STEP_PX = 20;

const guestRow = ({ page }: Player, number: number) =>
  page.getByRole("listitem", { name: `Player ${number}` });

/** Each seat's place across the court, as a spectator or the player in seat 0 sees it. */
const across = ({ me, others }) => [...(me ? [me] : []), ...others].map(({ x }) => x);

/** The places, once they have been the same for a quarter of a second. */
async function atRest(screen: Player) {
  let [places, tick] = [[], 0];
  await screen.until((frame) => {
    if (frame.tick < tick + 15) return false;
    const still = String(across(frame)) === String(places);
    [places, tick] = [across(frame), frame.tick];
    return still;
  });
  return places;
}

/** While `hold` lasts, the blob of `seat` goes that way on `screen`, and no other moves. */
async function expectOnlyMoves(
  screen: Player,
  seat: number,
  way: number,
  hold: () => Promise<void>,
) {
  const before = await atRest(screen);
  await hold();
  await screen.until((frame) => (across(frame)[seat] - before[seat]) * way > STEP_PX);
  const moved = across(await screen.frame()).flatMap((x, one) => (x === before[one] ? [] : one));
  expect(moved).toEqual([seat]);
}

test("two on one keyboard play two online, and each is stored", async ({ newPlayer, server }) => {
  const [couch, cy, di] = [await newPlayer(), await newPlayer(), await newPlayer()];
  const link = await couch.makeRoom();
  await couch.rename("Ada");
  await couch.setOption("Players a side", 2);
  await couch.button("Add a player on this screen").click();
  const bo = guestRow(couch, 2);
  await bo.getByLabel("Name of player 2").fill("Bo");
  await bo.getByRole("button", { name: "Rename" }).click();
  await bo.getByRole("button", { name: "Team Blue" }).click();
  await expect(bo.getByRole("button", { name: "Team Blue", pressed: true })).toBeVisible();
  await cy.join(link, "Cy");
  await di.join(link, "Di");

  await couch.page.reload();
  await expect(bo).toContainText("Bo");
  await expect(couch.list("Team Blue")).toContainText("on this screen");
  for (const act of ["Make host:", "Mute"]) {
    await expect(couch.button(`${act} Cy`)).toBeVisible();
    await expect(couch.button(`${act} Bo`)).toBeHidden();
  }
  await audit(couch.page, "a lobby with a guest");
  await expectInReach(couch, "a lobby with a guest");
  await couch.page.setViewportSize({ width: 640, height: 400 });
  await couch.button("Start").click();
  await couch.untilLive();

  const { keyboard } = couch.page;
  const names = await couch.page.locator(".name-tags > span").allTextContents();
  const seatOf = (name: string) => names.indexOf(name);
  expect(seatOf("Ada")).toBe(0);
  await expectOnlyMoves(couch, seatOf("Ada"), -1, () => keyboard.down("KeyA"));
  await keyboard.up("KeyA");
  await expectOnlyMoves(couch, seatOf("Bo"), 1, () => keyboard.down("ArrowRight"));
  await keyboard.up("ArrowRight");
  // The server has both moves, and not only this page's predictions.
  const places = await atRest(couch);
  await cy.until(({ others }) =>
    [0, seatOf("Bo")].every((seat) =>
      others.some(({ x }) => Math.abs(x - places[seat]) < STEP_PX / 2),
    ),
  );

  await cy.resign();
  await di.resign();
  await expect(couch.result).toBeVisible();
  await expect.poll(async () => (await server.matches()).length).toBe(1);
  const [stored] = await server.matches();
  expect(new Set(stored.players.map(({ id }) => id)).size).toBe(4);
  const teams = Object.fromEntries(stored.players.map(({ name, team }) => [name, team]));
  expect(teams).toEqual({ Ada: 0, Bo: 0, Cy: 1, Di: 1 });

  await couch.button("Leave").click();
  await expect(cy.chatLog).toContainText("Bo left");
});

test("a gamepad adds a player, who outlasts a restart and sits out of cards", async ({
  newPlayer,
  server,
}) => {
  const ada = await newPlayer();
  const gamepad = await addDevices(ada.page);
  await ada.makeRoom();
  await ada.page.evaluate(() => window.dispatchEvent(new Event("gamepadconnected")));
  await gamepad.press(BUTTON.start);
  await expect(guestRow(ada, 2)).toContainText("Gamepad 2");

  await ada.pickGame("Cards");
  await expect(guestRow(ada, 2)).toContainText("sitting out");
  await expect(ada.page.getByText("one player to a screen")).toBeVisible();
  await ada.pickGame("Volleyball");
  await server.restart();
  await expect(ada.page.getByText("Reconnecting")).toBeHidden();
  await ada.button("Start").click();
  await ada.untilLive();
  await expectOnlyMoves(ada, 1, 1, () => gamepad.hold([1, 0]));
});

test("two pads play on a TV, which takes no seat and is sent no hand", async ({ newPlayer }) => {
  const [ada, bo, tv] = [await newPlayer(PHONE), await newPlayer(PHONE), await newPlayer()];
  const code = (await ada.makeRoom()).slice(-6);
  await ada.rename("Ada");
  const views = [];
  tv.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const message = decode(payload as Buffer) as { type?: string };
      if (message.type === "VIEW") views.push(message);
    }),
  );
  await tv.page.goto(`/tv/${code}`);
  await expect(ada.page.getByText("1 screen is watching")).toBeVisible();
  await ada.page.getByRole("link", { name: "Use a phone as a controller" }).click();
  await ada.page.getByRole("link", { name: "Use this device" }).click();
  const fetched: string[] = [];
  bo.page.on("request", (request) => fetched.push(request.url()));
  await bo.join(
    await tv.page.getByRole("link", { name: `/pad/${code}` }).getAttribute("href"),
    "Bo",
  );
  await expect(tv.seats.getByRole("listitem")).toHaveText(["Ada", "Bo"]);
  expect(await tv.page.evaluate(() => [localStorage.length, document.cookie])).toEqual([0, ""]);
  await audit(tv.page, "a TV");
  await ada.page.getByText("Game, players and options").click();
  await audit(ada.page, "a pad between matches");
  await expectInReach(ada, "a pad between matches");

  await ada.button("Start").click();
  await tv.until(
    ({ me, others, view }) => !me && others.length === 2 && view.phase !== "countdown",
  );
  await expectInReach(bo, "a controller");
  await expect(ada.list("Score").getByRole("listitem")).toHaveText([/You$/, /Bo$/]);
  await expect(bo.list("Score").getByRole("listitem")).toHaveText([/Ada$/, /You$/]);
  for (const [seat, pad] of [ada, bo].entries()) {
    await pad.button(seat ? "Move right" : "Move left").hover();
    await expectOnlyMoves(tv, seat, seat ? 1 : -1, () => pad.page.mouse.down());
    await pad.page.mouse.up();
    await expect(pad.page.locator("canvas")).toHaveCount(0);
  }
  await audit(bo.page, "a controller");
  expect(fetched.filter((url) => /\/assets\/(view|stage)-/.test(url))).toEqual([]);

  const fullRoom = bo.page.getByRole("link", { name: "Full room" });
  await fullRoom.click();
  await bo.button("Menu").click();
  await bo.openTab("Controls");
  await bo.button("Use this device as a controller").click();
  await expect(bo.list("Score")).toBeVisible();
  await fullRoom.click();
  await bo.resign();
  await expect(tv.result).toContainText("Ada wins");
  await bo.page.goto(`/pad/${code}`);
  await expect(ada.button("Rematch")).toBeVisible();
  await ada.page.getByText("Game, players and options").click();
  await ada.pickGame("Cards");
  await ada.button("Start").click();
  for (const pad of [ada, bo])
    await expect(pad.list("Your hand").getByRole("button")).toHaveCount(7);
  await expect(tv.page.getByRole("img", { name: /^Top card/ })).toBeVisible();
  await expect(tv.list("Your hand")).toHaveCount(0);
  await expect(tv.page.getByText("You are watching")).toBeHidden();
  expect(views.length).toBeGreaterThan(0);
  for (const view of views) expect(view).toMatchObject({ seat: null, view: { hand: [] } });
});

test("a TV on the host's own browser follows an event, until it is removed", async ({
  newPlayer,
}) => {
  const ada = await newPlayer();
  await ada.makeRoom("Football");
  const token = await ada.page.evaluate(() => localStorage["kickabout.token"]);
  await ada.page.getByRole("link", { name: "Show on a TV" }).click();
  const opened = ada.page.context().waitForEvent("page");
  await ada.page.getByRole("link", { name: "Open it here" }).click();
  const tv = await opened;
  await ada.confirm("Done");
  await ada.button("Knockout").click();
  await ada.button("Add easy bot").click();
  await ada.button("Start the knockout").click();

  await expect(tv.locator(".turn-board")).toBeVisible();
  await expect(tv.getByRole("group", { name: "Bracket" })).toBeVisible();
  await ada.button("Menu").click();
  await ada.openTab("People");
  await ada.button("Resign").click();
  await ada.confirm("Resign");
  await expect(tv.getByRole("list", { name: "Podium" })).toBeVisible();
  await ada.button("Back to the lobby").click();
  await ada.button("Remove the screen").click();
  await expect(tv.getByRole("heading")).toContainText("removed");
  expect(await tv.evaluate(() => localStorage["kickabout.token"])).toBe(token);
});
