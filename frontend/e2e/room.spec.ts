import { duel, expect, test } from "./support/fixtures";
import { Player } from "./support/player";

test("names and chat stay text, and a name is asked for once", async ({ newPlayer }) => {
  const ada = await newPlayer();
  await ada.makeRoom();
  await ada.rename("<b>x</b>");
  await ada.say("<img src=x> 🏐");
  await expect(ada.chatLines).toHaveText(["<b>x</b> <img src=x> 🏐"]);
  await expect(ada.seats).toContainText("<b>x</b>");

  await ada.page.goto("/play/volleyball");
  await expect(ada.page.getByRole("region", { name: "Score" })).toContainText("<b>x</b>");
  await expect(ada.page.getByLabel("Your name")).toBeHidden();
});

test("a code joins a room, a third person watches, and the host can remove them", async ({
  newPlayer,
}) => {
  const { ada, link } = await duel(newPlayer);
  await ada.say("said before Cy came");
  const cy = await newPlayer();
  await cy.page.goto("/r/NOROOM");
  await expect(cy.page.getByRole("heading", { name: "No such room" })).toBeVisible();
  await cy.button("Go home").click();
  await cy.page.getByLabel("Have a room code?").fill(` ${link.split("/").at(-1).toLowerCase()} `);
  await cy.button("Join").click();
  await cy.rename("Cy");
  await expect(cy.chatLog).toContainText("said before Cy came");
  await expect(ada.list("Queue")).toContainText("Cy");

  await ada.button("Remove Cy").click();
  await ada.confirm("Remove");
  await expect(
    cy.page.getByRole("heading", { name: "You were removed from the room" }),
  ).toBeVisible();
});

test("a second tab takes the seat, and the first can take it back", async ({ newPlayer }) => {
  const first = await newPlayer();
  const link = await first.makeRoom();
  const second = new Player(await first.page.context().newPage());
  await second.page.goto(link);
  await expect(second.seats).toContainText("you · host");

  await first.button("Play here instead").click();
  await expect(first.seats).toContainText("you · host");
  await expect(first.seats).toContainText("Free seat");
  await expect(second.button("Play here instead")).toBeVisible();
});

test("a lost connection comes back by itself, with the missed chat once", async ({ newPlayer }) => {
  const { ada, bo } = await duel(newPlayer);
  let cable = null;
  let plugged = true;
  await bo.page.routeWebSocket(/\/ws/, (socket) => {
    if (plugged) cable = [socket, socket.connectToServer()];
    else socket.close();
  });
  await bo.page.reload();
  await ada.say("one");
  await expect(bo.chatLines).toHaveText(["Ada one"]);

  plugged = false;
  await Promise.all(cable.map((end) => end.close()));
  await expect(bo.page.getByRole("alert")).toContainText("Reconnecting");
  await expect(ada.seats).toContainText("away");
  await ada.say("two");
  plugged = true;
  await expect(bo.chatLines).toHaveText(["Ada one", "Ada two"]);
  await expect(ada.seats).not.toContainText("away");
  await bo.untilOn("udp");
});

test("the invite link is copied where there is no clipboard API", async ({ newPlayer }) => {
  const ada = await newPlayer();
  await ada.page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    delete Crypto.prototype.randomUUID;
  });
  const link = await ada.makeRoom();
  await ada.button("Copy link").click();
  await expect(ada.page.getByRole("status")).toHaveText("Invite link copied.");
  await ada.chatBox.press("ControlOrMeta+v");
  await expect(ada.chatBox).toHaveValue(link);
});
