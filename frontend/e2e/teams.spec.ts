// Picking sides, the host's tools, and teams in results and events.

import { duel, expect, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { expectUsable } from "./support/reach";
import { Rivals } from "./support/rivals";

test.use({ framesPerSecond: 5 });

const namesOn = (player: Player, team: string) => player.list(`Team ${team}`).locator("bdi");
const mateOf = async ({ page }: Player, name: string) => {
  const team = page.locator(".team").filter({ has: page.getByText(name, { exact: true }) });
  return (await team.locator("bdi").allTextContents()).find((other) => other !== name);
};

test("friends pick a side, bots fill the other, and the host shuffles and moves them", async ({
  newPlayer,
}) => {
  const { ada, bo } = await duel(newPlayer, undefined, "Futsal");
  await expect(namesOn(bo, "Orange")).toHaveText(["Bo"]);
  await expect(ada.page.getByText("Needs 2 more players.")).toBeVisible();
  await expect(bo.button("Shuffle")).toBeHidden();
  await bo.button("Stand").click();
  await bo.button("Join Team Blue").click();
  await expect(namesOn(ada, "Blue")).toHaveText(["Ada", "Bo"]);
  await expectUsable(ada, "a lobby with teams");
  await ada.page.evaluate(() => scrollTo(0, 0));
  await expect(ada.button("Start")).toBeInViewport({ ratio: 1 });

  await ada.button("Fill with bots").dblclick();
  await expect(namesOn(bo, "Orange")).toHaveCount(2);
  await expect(ada.button("Fill with bots")).toBeDisabled();
  await expect(ada.page.getByRole("status")).toBeEmpty();
  await ada.button("Shuffle").click();
  await expect.poll(() => mateOf(bo, "Ada")).not.toBe("Bo");
  const inTheWay = await mateOf(bo, "Ada");
  await ada.button("Move Bo").click();
  await ada.confirm(`Swap with ${inTheWay}`);
  await expect.poll(() => mateOf(bo, "Ada")).toBe("Bo");
  await expect(ada.button("Move Bo")).toBeFocused();
});

test("a club's teams are balanced by the ratings of a match that one team won", async ({
  server,
  newPlayer,
}) => {
  const ada = await newPlayer();
  const rivals = new Rivals(server, await ada.makeRoom("Futsal"));
  await ada.rename("Ada");
  await rivals.join("Bo", "Cy", "Di");
  await expect(ada.button("Balance by rating")).toBeHidden();
  await ada.button("Make a club").click();
  await ada.page.getByLabel("Title").fill("Fridays");
  await ada.button("Make the club").click();
  await ada.button("Balance by rating").click();
  await expect(ada.page.getByRole("status")).toContainText("None of these players has a rating");
  await expect(namesOn(ada, "Blue")).toHaveText(["Ada", "Cy"]);

  await ada.button("Start").click();
  await rivals.opponentOf("Bo");
  await rivals.resign("Bo", "Di");
  await expect(ada.result.getByRole("heading")).toHaveText("Your team wins!");
  await expect(ada.result).toContainText(/Team Blue\s+0 – 0\s+Team Orange/);
  await expect(ada.result).toContainText(/Ada and Cy\s*Bo and Di/);
  await expect(ada.list("Rating changes")).toContainText(/You \+/);
  await expectUsable(ada, "a team's result");
  const replay = await ada.openReplay();
  await expect(replay.result.getByRole("heading")).toHaveText("Team Blue wins");
  await expect(replay.seats.getByRole("listitem")).toHaveText([/Blue 0 Ada +Cy/, /Orange 0 Bo/]);
  await replay.page.close();

  await ada.button("Lobby").click();
  await ada.button("Balance by rating").click();
  await expect.poll(() => mateOf(ada, "Ada")).toMatch(/Bo|Di/);
});

test("teams stay together through a knockout", async ({ server, newPlayer }) => {
  const ada = await newPlayer();
  const rivals = new Rivals(server, await ada.makeRoom("Futsal"));
  await ada.rename("Ada");
  await rivals.join("Bo", "Cy", "Di");
  await ada.button("Arena").click();
  await expect(ada.page.getByText("Teams change with each match.")).toBeVisible();
  await ada.button("Knockout").click();
  await ada.button("Shuffle").click();
  await expect(ada.list("Team 2").locator("bdi")).toHaveCount(2);
  await expect(ada.page.getByRole("region", { name: "Format" })).toContainText("2 teams: 1 round");
  await expectUsable(ada, "a knockout's line-up");
  const mate = await mateOf(ada, "Ada");

  await ada.button("Start the knockout").click();
  await rivals.opponentOf(mate);
  await rivals.resign(...["Bo", "Cy", "Di"].filter((name) => name !== mate));
  await ada.button("Final standings").click();
  const rows = ada.page.getByRole("table", { name: "Standings" }).locator("tbody tr");
  await expect(rows).toHaveCount(2);
  for (const first of [rows.first(), ada.list("Podium").getByRole("listitem").first()]) {
    await expect(first).toContainText("Ada");
    await expect(first).toContainText(mate);
  }
  await expect(ada.list("Final").locator("p")).toHaveText([/^Team \d/, /^Team \d/]);
  await expectUsable(ada, "a knockout of teams");
});

test("one tap plays a game of four seats, and two strangers get bots as team-mates", async ({
  newPlayer,
}) => {
  const [ada, bo] = [await newPlayer(), await newPlayer()];
  await ada.page.goto("/play/futsal");
  await ada.until(({ others }) => others.length === 3);
  for (const player of [ada, bo]) {
    await player.page.goto("/");
    await player.homeButton("Futsal", "Quick play").click();
    await expect(player.page.getByRole("region", { name: "Quick play" })).toBeVisible();
  }
  await bo.until(({ me, others }) => me && others.length === 3);
});
