// What is shown of a match that somebody did not play to its end.

import { duel, expect, test } from "./support/fixtures";

test("home tells each outcome first, and then how the seat was left", async ({
  server,
  newPlayer,
}) => {
  const { ada, bo, link } = await duel(newPlayer);
  const [{ room, members }] = (await server.admin("rooms")).rooms;
  const removeAsHost = async () => {
    await ada.button("Menu").click();
    await ada.button("Remove Bo").click();
    await ada.confirm("Remove");
  };
  const leave = async () => {
    await bo.button("Leave").click();
    await bo.confirm("Leave");
  };
  const ways = [
    { go: () => bo.resign(), told: "Bo resigned" },
    { go: leave, told: "Bo left" },
    {
      go: () => server.act("DELETE", `rooms/${room}/members/${members[1].player}`),
      told: "Bo was removed",
    },
    { go: removeAsHost, told: "Bo was removed" },
    { go: () => bo.page.goto("about:blank"), told: "Bo was absent" },
  ];
  bo.page.on("dialog", (question) => question.accept());
  for (const { go, told } of ways) {
    await bo.page.goto(link);
    await expect(bo.chatBox).toBeVisible();
    await expect(ada.seats).toContainText("Bo");
    await ada.button("Start").click();
    await bo.until(({ me }) => me);
    await go();
    await expect(ada.result).toContainText(told, { timeout: 90_000 });
    await expect(ada.result.getByRole("link")).toBeAttached();
    await ada.button("Lobby").click();
    if (told === "Bo was removed") await ada.button("Let back in: Bo").click();
    await expect(ada.list("Removed")).toBeHidden();
  }

  await bo.page.goto("/");
  const verdicts = [
    "Lost · absent",
    "Abandoned · removed",
    "Lost · removed",
    "Lost · left",
    "Lost · resigned",
  ];
  // On a slow machine a point may have been scored.
  await expect(bo.list("Your recent matches").locator("a > b")).toHaveText(
    verdicts.map((words) => new RegExp(`^${words.replace(" ·", "( \\d+ – \\d+)? ·")}$`)),
  );

  await bo.page.setViewportSize({ width: 320, height: 560 });
  const row = bo.list("Your recent matches").getByRole("link", { name: /Abandoned/ });
  const [game, verdict] = [row.locator("> span"), row.locator("> b")];
  expect((await game.boundingBox()).width).toBeGreaterThan(
    0.8 * (await verdict.boundingBox()).width,
  );
});

test("the court stays behind the result of a paused match that is resigned", async ({
  newPlayer,
}) => {
  const ada = await newPlayer();
  await ada.makeRoom("Bomber");
  await ada.page.getByLabel("Arena").selectOption("large");
  await expect(ada.seats).toContainText("63 free seats");
  await ada.button("Fill with bots").click();
  await expect(ada.seats).toContainText("63 bots");
  await ada.button("Start").click();
  await ada.until(({ me }) => me);
  await ada.button("Pause").click();
  await expect(ada.button("Resume")).toBeVisible();
  await ada.resign();
  await expect(ada.result.getByRole("link")).toBeAttached();

  const paintedShare = await ada.page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const copy = new OffscreenCanvas(10, 10).getContext("2d");
    copy.drawImage(document.querySelector<HTMLCanvasElement>(".court canvas"), 0, 0, 10, 10);
    const { data } = copy.getImageData(0, 0, 10, 10);
    return data.filter((value, place) => place % 4 === 3 && value > 0).length / 100;
  });
  expect(paintedShare).toBeGreaterThan(0.9);
  await expect(ada.list("Rounds won")).toBeAttached();
});
