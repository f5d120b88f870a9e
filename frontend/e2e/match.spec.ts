import { duel, expect, test } from "./support/fixtures";

test("two friends chat, play over UDP to a result, and the match outlives a restart", async ({
  server,
  newPlayer,
}) => {
  const { ada, bo, link } = await duel(newPlayer);
  await ada.say("ready?");
  await expect(bo.chatLog).toContainText("Ada ready?");
  await bo.say("always");
  await expect(ada.chatLog).toContainText("Bo always");

  await ada.playTo(2);
  await expect(bo.page.getByLabel("Points to win")).toHaveValue("2");
  await expect(bo.button("Start")).toBeHidden();
  await ada.button("Start").click();
  for (const player of [ada, bo]) {
    await player.untilLive();
    await player.untilOn("udp");
    await expect(player.page.getByText(/^UDP \d+ ms$/)).toBeVisible();
  }
  await bo.walkBothWays();
  await Promise.all([ada.jumpUntilResult(), bo.jumpUntilResult()]);
  const shown = await ada.result.getByText(/^\d+ – \d+$/).innerText();
  const scores = shown.split(" – ").map(Number);
  expect(Math.max(...scores)).toBe(2);
  await expect(bo.result).toContainText(shown);
  await expect(bo.result).toBeFocused();
  await expect((scores[0] === 2 ? ada : bo).result).toContainText("You win!");
  await expect(bo.result).toContainText("Waiting for Ada");
  expect(await ada.frame()).toBeNull();

  await server.restart();
  expect(await server.matches()).toMatchObject([
    {
      game: "volleyball",
      room: link.split("/").at(-1),
      reason: "finished",
      players: [
        { name: "Ada", seat: 0, score: scores[0], won: scores[0] === 2, bot: false },
        { name: "Bo", seat: 1, score: scores[1], won: scores[1] === 2, bot: false },
      ],
    },
  ]);
  await expect(ada.page.getByRole("alert")).toBeHidden();
  await ada.button("Lobby").click();
  await expect(ada.seats).toContainText(/Ada.*Bo/);
});

test("/play/volleyball starts against a bot, and a reload returns to the match", async ({
  newPlayer,
}) => {
  const ada = await newPlayer();
  const response = await ada.page.goto("/play/volleyball");
  expect(response.headers()["content-security-policy"]).toContain("default-src 'self'");
  await ada.walkBothWays();
  expect((await ada.frame()).others).toHaveLength(1);
  await expect(ada.page).toHaveURL(/\/r\/\w+$/);
  const address = ada.page.url();

  await ada.page.reload();
  await ada.walkBothWays();
  expect(ada.page.url()).toBe(address);
});

test("a match waits for a player who dropped, and a rematch follows its result", async ({
  newPlayer,
}) => {
  const { ada, bo, link } = await duel(newPlayer);
  await ada.playTo(1);
  await ada.button("Start").click();
  await bo.until(({ me }) => me);
  await bo.page.goto("about:blank");
  const pause = ada.page.getByRole("region", { name: "Pause" });
  await expect(pause).toContainText(/Waiting for Bo.*forfeit in \d+ s/);

  await bo.page.goto(link);
  await expect(pause).toBeHidden();
  await bo.button("Leave").click();
  await bo.confirm("Leave");
  await expect(ada.result).toContainText("You win!");
  await bo.page.goto(link);
  await ada.button("Rematch").click();
  await bo.walkBothWays();
  await expect(ada.result).toBeHidden();
});
