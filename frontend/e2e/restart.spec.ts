import { duel, expect, test } from "./support/fixtures";

const ATTEMPTS = 4;
const STANDING_Y = 454;
/** How long a new ball cannot be touched. */
const GRACE_TICKS = 30;

async function firstFrame({ page }, find) {
  return (await page.waitForFunction(find)).jsonValue();
}

/** Gives a frame from before the stop, and each page's frame during the countdown after it. */
async function restartInRally(server, players) {
  // A serve that is struck from below flies for seconds. Endless jumping spikes it, and ends it at once.
  await players[0].until(
    ({ view }) => view.phase === "serve" && view.blobs.every(({ y }) => y === STANDING_Y),
  );
  const { serves, timer } = (await players[0].frame()).view;
  await players[0].until(({ view }) => view.serves !== serves || view.timer < timer - GRACE_TICKS);
  for (const { page } of players) await page.keyboard.down("Space");
  const before = await firstFrame(players[0], () => {
    const frame = window.kickabout.frame();
    return frame?.view.phase === "rally" && frame;
  });
  await server.stop();
  for (const { page } of players) {
    await page.keyboard.up("Space");
    await expect(page.getByRole("alert")).toContainText("Reconnecting");
  }
  const inCountdown = () => {
    const pause = document.querySelector('[aria-label="Pause"]');
    const reconnected = !document.querySelector('[role="alert"]');
    return reconnected && pause?.textContent.startsWith("Back in") && window.kickabout.frame();
  };
  const resumed = Promise.all(players.map((player) => firstFrame(player, inCountdown)));
  await server.start();
  const after = await resumed;
  for (const { page } of players) {
    await expect(page.getByRole("region", { name: "Pause" })).toBeHidden();
  }
  return { before, after };
}

test("after a restart in mid-rally, both pages play on with the same score and no click", async ({
  server,
  newPlayer,
}) => {
  const { ada, bo } = await duel(newPlayer);
  const both = [ada, bo];
  await ada.say("before");
  await ada.button("Start").click();
  await ada.untilLive();
  await ada.page.keyboard.down("Space");
  await ada.until(({ scores }) => scores.some(Boolean));
  await ada.page.keyboard.up("Space");

  // If a busy machine still lets the rally end before the stop, the next one is tried.
  let caught = null;
  for (let attempt = 0; attempt < ATTEMPTS && !caught; attempt++) {
    const { before, after } = await restartInRally(server, both);
    const sameRally = ({ view }) => view.phase === "rally" && view.serves === before.view.serves;
    if (after.every(sameRally)) caught = { before, after };
  }
  expect(caught, "a rally goes on after the restart").not.toBeNull();
  const { scores } = caught.before;
  expect(scores).not.toEqual([0, 0]);
  expect(caught.after).toMatchObject([{ scores }, { scores }]);

  for (const player of both) {
    await expect(player.chatLines).toHaveText(["Ada before"]);
    await player.untilOn("udp");
  }
  await Promise.all(both.map((player) => player.walkBothWays()));
  await bo.say("after");
  await expect(ada.chatLines).toHaveText(["Ada before", "Bo after"]);
});
