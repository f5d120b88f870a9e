import { decode } from "@msgpack/msgpack";
import type { Page } from "@playwright/test";
import { Cable } from "./support/cable";
import { expect, test } from "./support/fixtures";
import { Player } from "./support/player";

/** Records what crosses the WebSockets that the page opens from now on. */
function tap(page: Page) {
  const wire = { sockets: 0, sent: [], received: [] };
  page.on("websocket", (socket) => {
    wire.sockets++;
    socket.on("framesent", ({ payload }) => wire.sent.push(decode(payload as Buffer)));
    socket.on("framereceived", ({ payload }) => wire.received.push(decode(payload as Buffer)));
  });
  return wire;
}

test("a tab closed in mid-match is announced as away, once", async ({ newPlayer }) => {
  const [ada, bo] = [await newPlayer(), await newPlayer()];
  const wire = tap(ada.page);
  await bo.join(await ada.makeRoom(), "Bo");
  await ada.button("Start").click();
  await bo.until(({ me }) => me);
  await ada.button("Menu").click();

  await bo.page.close();
  await expect(ada.seats.getByText("away")).toHaveCount(1);
  await ada.button("Close").click();
  await ada.say("gone?");
  await expect(ada.chatLog).toContainText("gone?");
  const away = wire.received.filter(({ members }) => members?.some(({ connected }) => !connected));
  expect(away).toHaveLength(1);
});

test("a tab whose timers fire once a minute keeps its seat, and sends no burst on return", async ({
  server,
  newPlayer,
}) => {
  // Inputs then take the WebSocket, where they can be counted.
  server.relay.dropping = true;
  const ada = await newPlayer();
  const { clock } = ada.page;
  const wire = tap(ada.page);
  const inputs = () => wire.sent.filter((frame) => frame instanceof Uint8Array).length;
  const roundTrip = async (text: string) => {
    await ada.say(text);
    await expect(ada.chatLog).toContainText(text);
  };
  await clock.install();
  await ada.page.goto("/play/volleyball");
  await ada.untilLive();

  await clock.pauseAt((await ada.page.evaluate(() => Date.now())) + 60_000);
  await roundTrip("hidden");
  const before = inputs();
  for (let minute = 1; minute <= 6; minute++) {
    await clock.fastForward(60_000);
    await roundTrip(`minute ${minute}`);
  }
  await clock.runFor(250);
  await roundTrip("back");
  expect(inputs() - before).toBeGreaterThan(0);
  expect(inputs() - before).toBeLessThan(60);

  await clock.resume();
  await ada.walkBothWays();
  expect(wire.sockets).toBe(1);
});

test("play goes on when the system clock steps by an hour, either way", async ({ newPlayer }) => {
  const ada = await newPlayer();
  const wire = tap(ada.page);
  await ada.page.clock.install();
  await ada.page.goto("/play/volleyball");
  await ada.untilLive();
  for (const hours of [1, -1]) {
    await ada.page.clock.setSystemTime(Date.now() + hours * 3_600_000);
    await ada.walkBothWays();
  }
  expect(wire.sockets).toBe(1);
});

test("on plain HTTP, as on a LAN, a friend is invited and plays over UDP", async ({
  server,
  newPlayer,
}) => {
  const baseURL = `http://lan.test:${server.port}`;
  const [ada, bo] = [await newPlayer({ baseURL }), await newPlayer()];
  await ada.makeRoom();
  expect(await ada.page.evaluate(() => [isSecureContext, !!navigator.clipboard])).toEqual([
    false,
    false,
  ]);
  await ada.button("Copy link").click();
  await ada.chatBox.press("ControlOrMeta+v");
  await expect(ada.chatBox).toHaveValue(new RegExp(`^${baseURL}/r/`));
  await bo.join(await ada.chatBox.inputValue(), "Bo");
  await ada.button("Start").click();
  await bo.untilOn("udp");
  await bo.walkBothWays();
});

test("a double click and a second tab make one seat, with the same hand", async ({ newPlayer }) => {
  const [ada, bo] = [await newPlayer(), await newPlayer()];
  const link = await ada.makeRoom("Cards");
  await bo.page.goto("/");
  await bo.page.getByLabel("Have a room code?").fill(link);
  const firstWire = tap(bo.page);
  await bo.button("Join").dblclick();
  await bo.rename("Bo");
  await expect(ada.seats).toContainText(/Bo.*4 free seats/);
  await ada.button("Start").click();
  await expect(bo.page.getByRole("timer")).toBeVisible();

  const second = new Player(await bo.page.context().newPage());
  const secondWire = tap(second.page);
  await second.page.goto(link);
  await expect(
    bo.page.getByRole("heading", { name: "You are playing in another tab" }),
  ).toBeVisible();
  await expect(second.page.getByRole("timer")).toBeVisible();
  const hand = ({ received }) => received.findLast(({ type }) => type === "VIEW").view.hand;
  expect(hand(secondWire)).toHaveLength(7);
  expect(hand(secondWire)).toEqual(hand(firstWire));
  await ada.button("Menu").click();
  await expect(ada.page.getByRole("tabpanel").getByRole("listitem")).toHaveCount(2);
});

test("both ends notice a pulled cable, and the page resumes with the missed chat once", async ({
  server,
  newPlayer,
}) => {
  const [ada, bo] = [await newPlayer(), await newPlayer()];
  const cable = await Cable.to(server.port);
  try {
    await bo.join(cable.reroute(await ada.makeRoom("Football")), "Bo");
    await ada.rename("Ada");
    await ada.button("Start").click();
    await ada.say("one");
    await expect(bo.chatLines).toHaveText(["Ada one"]);
    await expect(bo.page.getByRole("timer")).toBeVisible();

    cable.pull();
    await ada.say("two");
    await ada.button("Menu").click();
    await expect(bo.page.getByRole("alert")).toContainText("Reconnecting");
    await expect(ada.seats).toContainText(/Bo.*away/);

    cable.plugIn();
    await expect(bo.chatLines).toHaveText(["Ada one", "Ada two"]);
    await expect(bo.page.getByRole("alert")).toBeHidden();
    await expect(ada.seats).not.toContainText("away");
    await expect(ada.seats).toContainText("Bo");
  } finally {
    await bo.page.close();
    cable.close();
  }
});
