import { Cable } from "./support/cable";
import { duel, expect, needs } from "./support/fixtures";
import { TIME_OUT_MS, test } from "./support/traefik";

needs("KICKABOUT_TRAEFIK");

async function untilAway(players) {
  for (const { page } of players)
    await expect(page.getByRole("alert")).toContainText("Reconnecting");
}

/** A last line from each shows that nothing is still on its way, so a double would be in the log. */
async function expectChat([ada, bo], lines) {
  const expected = [...lines];
  for (const [player, name] of [
    [ada, "Ada"],
    [bo, "Bo"],
  ]) {
    await expect(player.chatLines).toHaveText(expected);
    await player.say("done");
    expected.push(`${name} done`);
  }
  for (const { chatLog } of [ada, bo]) await expect(chatLog.locator("p")).toHaveText(expected);
}

/** Waits until the server gives up on a dead connection, which takes longer than Traefik would. */
async function outlastPatience(server, { page }) {
  const connections = () => server.metric("kickabout_connections");
  const cable = await Cable.to(server.port);
  try {
    await page.goto(cable.reroute(`${server.url}/play/football`));
    await expect(page.getByRole("timer")).toBeVisible();
    const before = await connections();
    const pulledAtMs = performance.now();
    cable.pull();
    await page.close();
    await expect.poll(connections, { intervals: [250] }).toBeLessThan(before);
    expect(performance.now() - pulledAtMs).toBeGreaterThan(TIME_OUT_MS);
  } finally {
    cable.close();
  }
}

test("a lobby behind Traefik stays connected through a long silence", async ({
  server,
  traefik,
  newPlayer,
}) => {
  const ada = await newPlayer();
  const redirect = await ada.page.request.get(`${traefik.plainUrl}/lab`, { maxRedirects: 0 });
  expect(redirect.headers().location).toBe("https://localhost/lab");

  const sockets = [];
  let sent = 0;
  ada.page.on("websocket", (socket) => sockets.push(socket.on("framesent", () => sent++)));
  await ada.page.clock.install();
  expect(await ada.makeRoom("Football")).toContain(traefik.url);
  await ada.rename("Ada");

  // With its timers stopped, as in a background tab, the page does not even ping.
  await ada.page.clock.pauseAt((await ada.page.evaluate(() => Date.now())) + 60_000);
  await ada.say("hush");
  await expect(ada.chatLines).toHaveText(["Ada hush"]);
  const sentBefore = sent;
  expect(sentBefore).toBeGreaterThan(0);
  await outlastPatience(server, await newPlayer());
  expect(sent).toBe(sentBefore);
  await ada.page.clock.resume();

  await ada.say("still here");
  await expect(ada.chatLines).toHaveText(["Ada hush", "Ada still here"]);
  expect(sockets.map((socket) => [socket.url().split(":")[0], socket.isClosed()])).toEqual([
    ["wss", false],
  ]);
});

test("volleyball is played over UDP, through restarts of the server and of Traefik", async ({
  server,
  traefik,
  newPlayer,
}) => {
  const { ada, bo } = await duel(newPlayer);
  const both = [ada, bo];
  await ada.playTo(25);
  await ada.say("before");
  await ada.button("Start").click();
  for (const player of both) await player.untilOn("udp");
  for (const { page } of both) await page.keyboard.down("Space");
  await ada.until(({ scores }) => scores.some(Boolean));
  for (const { page } of both) await page.keyboard.up("Space");

  for (const [name, part] of Object.entries({ server, traefik })) {
    await test.step(`restart ${name}`, async () => {
      const before = (await ada.frame()).scores;
      await part.stop();
      await untilAway(both);
      await bo.say(`without ${name}`);
      await part.start();
      for (const player of both) {
        await expect(player.page.getByRole("alert")).toBeHidden();
        await expect(player.chatLog).toContainText(`without ${name}`);
        await player.untilOn("udp");
      }
      await Promise.all(both.map((player) => player.walkBothWays()));
      for (const player of both) {
        // A rally may have ended meanwhile, but no point may be gone.
        const { scores } = await player.frame();
        for (const side of [0, 1]) expect(scores[side]).toBeGreaterThanOrEqual(before[side]);
        await player.untilOn("udp");
      }
    });
  }

  await expectChat(both, ["Ada before", "Bo without server", "Bo without traefik"]);
  await bo.resign();
  await expect
    .poll(() => server.matches())
    .toMatchObject([{ game: "volleyball", players: [{ won: true }, { won: false }] }]);
});

test("an action and a chat line that a restart cuts off each count once", async ({
  server,
  traefik,
  newPlayer,
}) => {
  const { ada, bo } = await duel(newPlayer, undefined, "Football");
  const both = [ada, bo];
  await ada.button("Start").click();

  const cuts = {
    "as the server stops": async (send) => {
      server.freeze();
      await send();
      await server.restart();
    },
    "lost in Traefik": async (send) => {
      traefik.freeze();
      await send();
      await traefik.stop("SIGKILL");
      await traefik.start();
    },
    "with its answer lost": async (send) => {
      server.freeze();
      await send();
      await traefik.stop();
      server.thaw();
      await traefik.start();
    },
  };
  const lines = [];
  for (const [turn, [text, cut]] of Object.entries(cuts).entries()) {
    const [mover, name, step] = turn % 2 ? [bo, "Bo", "Step down"] : [ada, "Ada", "Step up"];
    await expect(mover.button(step)).toBeVisible();
    await cut(async () => {
      await mover.chatBox.fill(text);
      await mover.button(step).click();
      await mover.chatBox.press("Enter");
    });
    lines.push(`${name} ${text}`);
    for (const { page, chatLog } of both) {
      const pitch = page.getByRole("img", { name: /^Pitch/ });
      await expect(pitch.locator(".football-line")).toHaveCount(turn + 1);
      await expect(chatLog.locator("p")).toHaveText(lines);
      await expect(page.getByRole("alert")).toBeHidden();
    }
  }

  await expectChat(both, lines);
  await bo.button("Step down").click();
  await ada.button("Step up").click();
  await bo.button("Step down").click();
  await expect
    .poll(() => server.matches())
    .toMatchObject([{ reason: "finished", players: [{ won: true }, { won: false }] }]);
});
