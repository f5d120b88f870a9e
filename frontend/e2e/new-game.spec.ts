// The games that `kickabout new-game` writes, each on a server of its own.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { duel, expect, needs, test } from "./support/fixtures";
import { BINARY } from "./support/server";

needs("KICKABOUT_TEST_NEW_GAMES");
const binaryOf = (kind) => join(process.env.KICKABOUT_TEST_NEW_GAMES ?? "", `game-demo-${kind}`);

async function crash(server) {
  await server.stop("SIGKILL");
  await server.start();
}

async function watchToTheEnd(player) {
  const viewer = await player.openReplay();
  await viewer.page.getByRole("slider").press("End");
  return viewer;
}

test.describe("the turn game", () => {
  test.use({ binary: binaryOf("turns") });

  test("is played through a crash, verifies and replays, and is still listed without its rules", async ({
    newPlayer,
    server,
  }) => {
    const { ada, bo } = await duel(newPlayer, undefined, "Demo turns");
    await expect(ada.page.getByRole("radio", { name: "Volleyball" })).toBeAttached();
    await ada.setOption("In a row", 3);
    await ada.button("Start").click();
    const drop = (player, column) =>
      player.page.getByRole("button", { name: `Column ${column}`, disabled: false }).click();
    await drop(ada, 1);
    await drop(bo, 7);
    await drop(ada, 2);
    await expect(bo.page.locator(".rack i")).toHaveCount(3);
    await crash(server);
    await drop(bo, 7);
    await drop(ada, 3);
    await expect(ada.result).toContainText("You win!");
    await expect(bo.page.locator(".rack .wins")).toHaveCount(3);
    await expect(bo.page.locator(".rack")).toHaveCSS("display", "flex");
    expect(server.history("verify")).toContain("Checked 1 match; 0 failed");
    const viewer = await watchToTheEnd(ada);
    await expect(viewer.page.locator(".rack .wins")).toHaveCount(3);

    await Promise.all([ada, bo].map(({ page }) => page.close()));
    await server.stop();
    server.binary = BINARY;
    await server.start();
    for (const filter of ["game=demo-turns", "reason=finished&bots=false"]) {
      expect((await server.admin(`matches?${filter}`)).matches).toHaveLength(1);
    }
    await viewer.page.reload();
    await expect(viewer.page.getByText("a game that this server no longer has")).toBeVisible();
  });

  for (const [locale, column] of [
    ["de", "Spalte 1"],
    ["pl", "Column 1"],
  ]) {
    test(`says "${column}" to a browser in ${locale}`, async ({ newPlayer }) => {
      const { page } = await newPlayer({ locale });
      await page.goto("/play/demo-turns");
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
      await expect(page.getByRole("button", { name: column })).toBeVisible();
    });
  }
});

test.describe("the realtime game", () => {
  test.use({ binary: binaryOf("realtime") });

  test("is played through a crash, verifies and replays", async ({ newPlayer, server }) => {
    const { ada, bo } = await duel(newPlayer, undefined, "Demo realtime");
    await ada.setOption("Points to win", 2);
    await ada.button("Start").click();
    await ada.untilLive();
    await ada.page.keyboard.down("ArrowLeft");
    await bo.until(({ scores }) => scores[1] === 1);
    await ada.page.keyboard.up("ArrowLeft");
    // By then the point is stored.
    await bo.until(({ view }) => view.round === 2);
    await crash(server);
    await expect(bo.page.getByRole("region", { name: "Score" })).toHaveText("Ada0Bo1");
    await ada.page.keyboard.down("ArrowUp");
    await expect(bo.result).toContainText("You win!");
    expect(server.history("verify")).toContain("Checked 1 match; 0 failed");
    const viewer = await watchToTheEnd(bo);
    await expect(viewer.page.getByRole("region", { name: "Score" })).toHaveText("Ada0Bo2");
  });

  test("shows a key within a frame on a mobile link, and never rewinds", () => {
    const flags = "netsim --game demo-realtime --link mobile --netcode responsive --json";
    for (const seed of ["1", "2", "3"]) {
      const args = [...flags.split(" "), "--seconds", "120", "--seed", seed];
      const figures = JSON.parse(execFileSync(binaryOf("realtime"), args, { encoding: "utf8" }));
      expect(figures.input_delay_ms).toBeLessThanOrEqual(17);
      expect(figures.rewinds).toBe(0);
    }
  });
});
