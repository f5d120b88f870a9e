// What the page shows when all is not well.

import type { Page } from "@playwright/test";
import { sendCrowd } from "./support/crowd";
import { duel, expect, racedAStop, test } from "./support/fixtures";

const MOST_PEOPLE = 128;

/** From now on the page's own requests for `/` find a newer version. Gives a count of reloads. */
async function deploy(page: Page) {
  let loads = 0;
  page.on("load", () => loads++);
  await page.route("/", (route) =>
    route.fulfill({ body: '<script type="module" src="/assets/index-newer.js"></script>' }),
  );
  return () => loads;
}

test("a new version waits for the match to end, and the result outlasts its one reload", async ({
  server,
  newPlayer,
}) => {
  const { ada, bo } = await duel(newPlayer, undefined, "Football");
  const update = ada.page.getByRole("alert", { name: "New version" });
  await ada.page.clock.install();
  await ada.button("Start").click();
  await expect(ada.page.getByRole("timer")).toBeVisible();
  const reloads = await deploy(ada.page);
  const restart = async () => {
    await server.stop();
    await expect(ada.page.getByText("The server is restarting")).toBeVisible();
    const asked = ada.page.waitForResponse("/");
    await server.start();
    await (await asked).finished();
    await expect(ada.page.getByText("The server is restarting")).toBeHidden();
    await ada.page.clock.runFor(3000);
  };
  await restart();
  await expect(bo.page.getByRole("alert")).toBeHidden();
  expect(reloads()).toBe(0);

  await bo.resign();
  await expect.poll(reloads).toBe(1);
  await expect(ada.result).toContainText("You win!");
  await expect(ada.page.locator(".turn-board svg").first()).toBeVisible();

  await restart();
  await expect(update).toBeVisible();
  await ada.say("still here");
  await expect(ada.chatLog).toContainText("still here");
  expect(reloads()).toBe(1);
});

test("a game's file that a deploy took away reloads the page once", async ({ newPlayer }) => {
  const ada = await newPlayer();
  await ada.makeRoom("Football");
  const reloads = await deploy(ada.page);
  // A 404 would be logged as an error, and is the same to `import`.
  await ada.page.route("/assets/board-*.js", (route) => route.abort("connectionreset"));
  await ada.button("Add easy bot").click();
  await expect.poll(reloads).toBe(1);
  await ada.button("Start").click();
  await expect(ada.page.getByText("The game could not be loaded.")).toBeVisible();
  expect(reloads()).toBe(1);
});

test("without WebRTC the page says so, and plays on the WebSocket", async ({ newPlayer }) => {
  const ada = await newPlayer();
  await ada.page.addInitScript(() => delete window.RTCPeerConnection);
  await ada.makeRoom();
  await expect(ada.page.getByText("This browser has WebRTC turned off")).toBeVisible();
  await ada.button("Add easy bot").click();
  await ada.button("Start").click();
  await ada.until(({ me }) => me);
  expect((await ada.stats()).transport).toBe("websocket");
});

test("a page that cannot reach the server says so, and goes on once it can", async ({
  server,
  newPlayer,
}) => {
  const ada = await newPlayer();
  await ada.page.goto("/");
  // It shows once home has its open rooms, for which a stopping server would give a 503.
  await expect(ada.homeButton("Cards", "Quick play")).toBeVisible();
  await server.stop();
  await ada.homeButton("Cards", "Make a room").click();
  await expect(ada.page.getByRole("heading", { name: "Cannot reach the server" })).toBeFocused();
  await server.start();
  await expect(ada.seats).toContainText("you · host");
});

test("tests excuse a 503 only from a server that they are stopping", async ({ server, page }) => {
  await page.goto(`${server.url}/readyz`);
  await page.route("**/fails/*", (route) =>
    route.fulfill({ status: Number(route.request().url().slice(-3)) }),
  );
  const isExcused = async (status: number) => {
    const logged = page.waitForEvent("console", (line) => line.text().includes(`of ${status}`));
    await page.evaluate(`fetch("/fails/${status}")`);
    return racedAStop(await logged);
  };
  expect(await isExcused(503)).toBe(false);
  await server.stop();
  expect([await isExcused(503), await isExcused(500)]).toEqual([true, false]);
  await server.start();
  await expect.poll(() => isExcused(503)).toBe(false);
});

test("a quick match goes from connecting to play, with no lobby between", async ({ newPlayer }) => {
  const ada = await newPlayer();
  await ada.page.addInitScript(() => {
    window.screens = new Set();
    const look = () => window.screens.add(document.querySelector("main")?.className);
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
  await ada.page.goto("/play/cards");
  await expect(ada.page.getByRole("timer")).toBeVisible();
  expect(await ada.page.evaluate("[...screens].filter(Boolean)")).toEqual([
    "face",
    "room in-match",
  ]);
});

test("a full room says so, and has a place once someone leaves", async ({ server, newPlayer }) => {
  const [ada, bo] = [await newPlayer(), await newPlayer()];
  const link = await ada.makeRoom("Cards");
  await sendCrowd(server, link.split("/").at(-1), MOST_PEOPLE - 1);
  await expect(ada.list("Queue")).toContainText(`Fan ${MOST_PEOPLE - 2}`);
  await bo.page.goto(link);
  await expect(bo.page.getByRole("heading", { name: "This room is full" })).toBeVisible();

  await ada.button("Leave").click();
  await expect(ada.button("Join")).toBeVisible();
  await bo.button("Try again").click();
  await expect(bo.chatBox).toBeVisible();
});

test.describe("on a server with room for one room", () => {
  test.use({ serverFlags: { "--limit": "rooms=1" } });

  test("the second is told why, and the page tries again only when asked", async ({
    server,
    newPlayer,
  }) => {
    const [ada, bo] = [await newPlayer(), await newPlayer()];
    await ada.makeRoom("Cards");
    let sockets = 0;
    bo.page.on("websocket", () => sockets++);
    await bo.page.clock.install();
    await bo.page.goto("/");
    await bo.homeButton("Cards", "Make a room").click();
    await expect(bo.page.getByRole("heading", { name: "The server is busy" })).toBeVisible();
    await expect(bo.page.getByRole("main")).toContainText("rooms=1");
    await bo.page.clock.runFor(60_000);
    expect(sockets).toBe(1);

    await ada.button("Leave").click();
    await ada.confirm("Leave");
    await expect.poll(() => server.admin("rooms")).toMatchObject({ rooms: [] });
    await bo.button("Try again").click();
    await expect(bo.seats).toContainText("you · host");
  });
});
