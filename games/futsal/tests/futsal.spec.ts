import { audit } from "@kickabout/e2e/axe";
import { duel, expect, test } from "@kickabout/e2e/fixtures";
import { expectInReach } from "@kickabout/e2e/reach";

/** Gives a way to read all that the HUD says from now on, since a call passes in a moment. */
async function noteCalls({ page }) {
  const calls = await page.locator(".futsal-hud [aria-live]").evaluateHandle((live) => {
    const said = [];
    const observer = new MutationObserver(() => said.push(live.textContent));
    observer.observe(live, { subtree: true, childList: true, characterData: true });
    return said;
  });
  return async () => (await calls.jsonValue()).join(" ");
}

const scoreOf = ({ page }) => page.getByRole("region", { name: "Score" }).locator(".score");

test("a goal is kicked, called and shown again, live and in the stored replay", async ({
  newPlayer,
}) => {
  const { ada, bo } = await duel(newPlayer, undefined, "Futsal");
  await ada.setOption("Players a side", 1);
  await ada.setOption("Goals to win", 1);
  await ada.button("Start").click();
  await expect(ada.page.locator(".name-tags .own")).toHaveText("Ada");
  await expectInReach(ada, "futsal");
  await audit(ada.page, "futsal");

  // Ada, the ball, Bo and his goal are in a line, so he steps aside.
  await bo.untilLive();
  await bo.page.keyboard.down("ArrowUp");
  await bo.until(({ me, view }) => me.y < -view.pitch.half_height / 2);
  const calls = await noteCalls(bo);
  await ada.page.keyboard.down("Space");
  await bo.until(({ view }) => view.players[0].leg === "ready");
  await ada.page.keyboard.down("ArrowRight");
  await bo.until(({ view }) => view.players[0].kicks === 1);
  await expect.poll(calls).toMatch(/Goal!Ada scores.*Replay Ada scores/);
  await expect(ada.result).toContainText(/win/);
  await expect(scoreOf(bo)).toHaveText(["1", "0"]);
  await bo.page.close();

  const watcher = await ada.openReplay();
  const position = watcher.page.getByRole("slider", { name: "Position" });
  const end = Number(await position.getAttribute("max"));
  await position.press("End");
  await position.fill(String(end - 340));
  await expect(scoreOf(watcher)).toHaveText(["0", "0"]);
  const replayed = await noteCalls(watcher);
  await watcher.button("Play").click();
  await expect.poll(replayed).toContain("Replay Ada scores");
  await expect(scoreOf(watcher)).toHaveText(["1", "0"]);
});
