// Who is here, who is who, and what became of them.

import { encode } from "@msgpack/msgpack";
import { duel, expect, test } from "./support/fixtures";

test("two Robins can be told apart, and the one removed stays out until let back in", async ({
  server,
  newPlayer,
}) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  const link = await host.makeRoom("Football");
  await host.rename("Robin");
  await guest.join(link, "R\u043ebin");
  await host.say("mine");
  await expect(guest.chatLines).toHaveText([/^Robin #\w{4} mine$/]);
  await guest.say("rude");
  await expect(host.chatLines).toHaveCount(2);
  const marks = await host.chatLines.locator(".mark").allTextContents();
  expect(new Set(marks).size).toBe(2);
  for (const { chatLines, seats } of [host, guest]) {
    for (const place of [chatLines, seats]) await expect(place.locator(".mark")).toHaveText(marks);
    await expect(chatLines.getByRole("img", { name: "Host" })).toHaveCount(1);
  }

  const name = `R\u043ebin ${marks[1]}`;
  await host.button("Start").click();
  await host.button("Menu").click();
  await host.button(`Remove ${name}`).click();
  await expect(host.page.getByRole("dialog")).toContainText("The match ends, and nobody wins it.");
  await host.confirm("Remove");
  await expect(host.result).toContainText(`${name} was removed`);
  await expect(host.notices).toHaveText([`${name} joined`, `${name} was removed`]);
  const staysOut = guest.page.getByText("You stay out until the host lets you back in.");
  await expect(staysOut).toBeVisible();
  await guest.page.reload();
  await expect(staysOut).toBeVisible();

  await host.button("Lobby").click();
  await host.button(`Hide chat of ${name}`).click();
  await expect(host.chatLines).toHaveText([/mine/]);
  await host.button(`Show chat of ${name}`).press("Enter");
  await host.button(`Let back in: ${name}`).click();
  await expect(host.list("Removed")).toBeHidden();
  await guest.button("Try again").click();
  await expect(host.seats).toContainText(name);

  const { rooms } = await server.admin("rooms");
  await server.act("POST", `players/${rooms[0].members[1].player}/erase`);
  for (const { page } of [host, guest]) {
    await expect(page.locator("body")).not.toContainText(/R\u043ebin|rude/);
  }
  expect(await guest.page.evaluate("JSON.stringify(localStorage)")).not.toContain("R\u043ebin");
});

test("every game tells two Robins apart, and so does a replay", async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  const link = await host.makeRoom("Football");
  await host.rename("Robin");
  await guest.join(link, "R\u043ebin");
  await expect(host.seats.locator(".mark")).toHaveCount(2);
  const marks = (await host.seats.locator(".mark").allTextContents()).sort();
  const expectMarks = ({ page }, part: string) =>
    expect
      .poll(async () => (await page.locator(`${part} .mark:visible`).allTextContents()).sort())
      .toEqual(marks);

  for (const [game, part] of [
    ["Cards", ".turn-board"],
    ["Bomber", ".bomber-hud"],
    ["Volleyball", ".scoreboard"],
  ]) {
    await host.pickGame(game);
    await host.button("Start").click();
    await expectMarks(host, part);
    if (game === "Cards") {
      const statuses = [host, guest].map(({ page }) => page.locator(".turn-status p"));
      const read = () => Promise.all(statuses.map((status) => status.textContent()));
      await expect.poll(read).toContainEqual(expect.stringMatching(/^R.bin #\w{4}’s turn$/));
    }
    await host.resign();
    const watcher = await host.openReplay();
    await expectMarks(watcher, part);
    await watcher.page.close();
    await host.button("Lobby").click();
  }
});

test("on a phone the host sees unread chat and a guest's asking, and scores have names", async ({
  newPlayer,
}) => {
  const phone = { viewport: { width: 390, height: 720 } };
  const { ada, bo, link } = await duel(newPlayer, phone, "Football");
  const cy = await newPlayer(phone);
  await cy.page.goto(link);
  await expect(cy.page.getByLabel("Your name")).toBeInViewport({ ratio: 1 });
  await expect(ada.list("Queue")).toBeVisible();
  await bo.say("ready?");
  await expect(ada.button("1 new message")).toBeInViewport({ ratio: 1 });
  await ada.button("1 new message").click();
  await expect(ada.chatLines).toBeInViewport({ ratio: 1 });
  await expect(ada.button("1 new message")).toBeHidden();
  await ada.page.evaluate(() => scrollTo(0, 0));
  await ada.page.reload();
  await expect(ada.chatLines).toHaveCount(1);
  await bo.say("now?");
  await expect(ada.chatLines).toHaveCount(2);
  await expect(ada.page.getByRole("button", { name: /new message/ })).toHaveText("1 new message");
  await ada.button("1 new message").click();

  await bo.button("Ask to start").click();
  const asked = ada.page.getByRole("alert", { name: "Asked to start" });
  await expect(asked).toContainText("Bo asks you to start");
  await expect(asked).toBeInViewport({ ratio: 1 });
  await expect(ada.page).toHaveTitle(/^Start\?/);
  await expect(bo.page.getByText("You asked the host to start.")).toBeVisible();
  await ada.button("I’m here").click();
  await expect(asked).toBeHidden();

  await ada.button("Start").click();
  await expect(bo.page.getByRole("timer")).toBeVisible();
  // Read once, since it would also go by itself.
  expect(await bo.page.getByText("You asked the host to start.").count()).toBe(0);
  await bo.button("Leave").click();
  await bo.confirm("Leave");
  await expect(ada.result).toContainText(/You win!You \d – \d BoBo left/);
});

test("a match warns of idleness until a move, and says when the server stalls", async ({
  server,
  newPlayer,
}) => {
  const ada = await newPlayer();
  let toPage = null;
  await ada.page.routeWebSocket(/\/ws/, (socket) => {
    socket.connectToServer();
    toPage = socket;
  });
  await ada.page.goto("/play/volleyball");
  await ada.untilLive();
  const alert = ada.page.getByRole("alert");
  toPage.send(Buffer.from(encode({ type: "NOTICE", kind: "idle" })));
  await expect(alert).toContainText("Still there?");
  await ada.page.keyboard.press("ArrowLeft");
  await expect(alert).toBeHidden({ timeout: 10_000 });

  await expect(ada.overlayButton).toContainText(/\d ms/);
  server.freeze();
  await expect(alert).toHaveText("Waiting for the server…");
  await expect(ada.overlayButton).toHaveText("Waiting…");
  server.thaw();
  await expect(alert).toBeHidden();
  await expect(ada.overlayButton).toContainText(/\d ms/);
});
