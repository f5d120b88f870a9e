import { addDisplay } from "@kickabout/e2e/display";
import { duel, expect, test } from "@kickabout/e2e/fixtures";

const TILE = 64;
/** Few pixels, since a test browser draws them in software. */
const SMALL = { viewport: { width: 320, height: 560 } };
const tileOf = ({ x, y }) => ({ x: Math.floor(x / TILE), y: Math.floor(y / TILE) });

/**
 * Every start has two free tiles towards the middle. Walks one of them, and back. For many laps give
 * `home`, or each overshoot adds up until a crate is in the way.
 */
async function pace(player, home?: number) {
  const { me, view } = await player.frame();
  const start = home ?? me.x;
  const inwards = start < (view.width * TILE) / 2 ? 1 : -1;
  const tilesIn = ({ me }) => ((me.x - start) * inwards) / TILE;
  for (const [direction, hasArrived] of [
    [inwards, (frame) => tilesIn(frame) > 0.7],
    [-inwards, (frame) => tilesIn(frame) < 0.1],
  ]) {
    const key = direction > 0 ? "ArrowRight" : "ArrowLeft";
    await player.page.keyboard.down(key);
    await player.until(hasArrived);
    await player.page.keyboard.up(key);
  }
}

/** As in a hidden tab. */
async function stopDrawing({ page }) {
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
}

const untilPlay = (player) => player.until(({ live, view }) => live && view.phase === "play");

test("two pages and a bot play a round to a stored result", async ({ server, newPlayer }) => {
  const { ada, bo } = await duel(newPlayer, SMALL, "Bomber");
  await ada.setOption("Rounds to win", 1);
  // One bot, since two could take minutes to settle it once the people are out.
  await ada.button("Add hard bot").click();
  await ada.button("Start").click();
  await Promise.all([ada, bo].map((player) => untilPlay(player).then(() => pace(player))));

  await ada.page.keyboard.down("Space");
  await bo.until(({ view, others }) => {
    const under = tileOf(others[0]);
    return view.alive[0] && view.bombs.some(({ x, y }) => x === under.x && y === under.y);
  });
  await bo.page.keyboard.down("Space");
  await expect(
    ada.page.getByRole("list", { name: "Rounds won" }).getByRole("listitem").first(),
  ).toContainText("out");

  await expect(ada.result).toContainText(/wins?/);
  await expect(bo.result).toContainText(/wins?/);
  await expect.poll(() => server.matches()).toMatchObject([{ game: "bomber", reason: "finished" }]);
  const [{ players }] = await server.matches();
  expect(players.map(({ bot }) => bot)).toEqual([false, false, true]);
  expect(players.filter(({ won }) => won)).toMatchObject([{ score: 1 }]);
  await expect(bo.list("Scores").getByRole("listitem").first()).toContainText(
    players.find(({ won }) => won).name,
  );
});

test("a spectator follows players on the large arena, and moves on when one dies", async ({
  newPlayer,
}) => {
  const { ada, bo, link } = await duel(newPlayer, SMALL, "Bomber");
  await ada.page.getByLabel("Arena").selectOption("large");
  await ada.button("Fill with bots").click();
  await expect(ada.seats).toContainText("62 bots");
  await expect(ada.seats.getByRole("listitem")).toHaveCount(3);
  await ada.button("Remove all").click();
  // A third person keeps the round going after a death. A bot might kill, or die, at any time.
  const di = await newPlayer(SMALL);
  await di.join(link, "Di");
  await expect(ada.seats).toContainText(/Di.*61 free seats/);
  await stopDrawing(di);
  await ada.button("Start").click();
  await untilPlay(bo);
  const cy = await newPlayer();
  await cy.page.goto(link);
  const following = cy.page.getByRole("region", { name: "Following" });
  await expect(following).toContainText("Ada");

  await cy.button("Next player").click();
  await expect(following).toContainText("Bo");
  const { me } = await bo.frame();
  await cy.until(({ others }) => others.some(({ x, y }) => Math.hypot(x - me.x, y - me.y) < 1));
  const { view } = await cy.frame();
  expect(view.columns).toBeLessThan(view.width);
  const map = cy.page.getByRole("img", { name: "Map of the arena" });
  await expect(map.locator(".sent")).toHaveAttribute("x", String(view.left));
  await expect(map.locator(".focus")).toHaveAttribute("cx", String(tileOf(me).x));
  await expect(map.locator(".focus")).toHaveAttribute("cy", String(tileOf(me).y));

  await cy.page.keyboard.press("ArrowLeft");
  await expect(following).toContainText("Ada");
  await ada.page.keyboard.down("Space");
  await expect(following).toContainText("Bo");
  await expect(ada.page.getByRole("region", { name: "Following" })).toContainText("Bo");
});

test("two teams play on the medium arena, all on one screen", async ({ newPlayer }) => {
  const { ada, bo } = await duel(newPlayer, SMALL, "Bomber");
  await ada.page.getByLabel("Arena").selectOption("medium");
  await ada.page.getByRole("combobox", { name: "Teams" }).selectOption("2");
  await ada.setOption("Rounds to win", 1);
  await ada.button("Start").click();
  await untilPlay(bo);
  const teams = ada.list("Rounds won").getByRole("listitem");
  await expect(teams).toHaveText([
    "Team Blue1/1 alive, rounds won: 0",
    "Team Orange1/1 alive, rounds won: 0",
  ]);
  for (const name of ["Ada", "Bo"]) {
    await expect(ada.page.locator(".name-tags").getByText(name)).toBeInViewport();
  }
  await expect(ada.page.getByRole("img", { name: "Map of the arena" })).toHaveCount(0);

  await bo.page.keyboard.down("Space");
  await expect(teams).toHaveText([
    "Team Blue1/1 alive, rounds won: 1",
    "Team Orange0/1 alive, rounds won: 0",
  ]);
  await expect(ada.result).toContainText(/win/);
});

test("no smoothing shows jank in the overlay, and the timeline far less", async ({ newPlayer }) => {
  const { ada, bo } = await duel(newPlayer, SMALL, "Bomber");
  // Jank shows only when frames come faster than steps.
  await addDisplay(ada.page);
  await ada.page.reload();
  await stopDrawing(bo);
  await ada.button("Start").click();
  await untilPlay(ada);
  await ada.page.keyboard.press("F12");
  await expect(ada.button("timeline")).toHaveAttribute("aria-pressed", "true");

  await ada.button("none").click();
  const home = (await ada.frame()).me.x;
  let laps = 0;
  for (; (await ada.stats()).jank_count < 24; laps++) await pace(ada, home);
  await expect(ada.overlay).toContainText(/Jank[1-9]\d+ \(/);
  const rough = await ada.stats();
  expect(Math.max(...rough.movement_px)).toBeGreaterThan(12);

  await ada.button("timeline").click();
  // A walk in which a busy machine holds the snapshots up is made again.
  await expect(async () => {
    const before = (await ada.stats()).jank_count;
    for (let lap = 0; lap < laps; lap++) await pace(ada, home);
    expect((await ada.stats()).jank_count - before).toBeLessThan(rough.jank_count / 3);
  }).toPass({ intervals: [0], timeout: 60_000 });

  await ada.button("buffered").click();
  await ada.page.reload();
  await ada.overlayButton.click();
  await expect(ada.button("buffered")).toHaveAttribute("aria-pressed", "true");
});

test("a message that arrives just after the end brings no complaint", async ({ newPlayer }) => {
  const [ada, bo] = [await newPlayer(), await newPlayer()];
  const held = [];
  await bo.page.routeWebSocket(/\/ws/, (page) => {
    const server = page.connectToServer();
    page.onMessage((frame) =>
      frame.includes("FOLLOW") ? held.push(() => server.send(frame)) : server.send(frame),
    );
  });
  await bo.join(await ada.makeRoom("Bomber"), "Bo");
  await expect(ada.seats).toContainText("Bo");
  await ada.button("Start").click();
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await ada.resign();
  await expect(bo.result).toBeVisible();
  for (const send of held) send();
  // The server answers in order, so any refusal comes before this line.
  await bo.say("Too quick");
  await expect(ada.chatLines).toContainText(["Too quick"]);
  await ada.say("Again?");
  await expect(bo.chatLines).toContainText(["Again?"]);
  expect(await bo.page.getByText("No match is being played.").count()).toBe(0);
});
