import { audit } from "./support/axe";
import { addDisplay } from "./support/display";
import { duel, expect, test } from "./support/fixtures";
import { timePress } from "./support/press";

const RESPONSIVE = {
  clock_sync: true,
  adaptive_buffer: true,
  prediction: true,
  lag_compensation: true,
  ball_snap: false,
};

function linkOf(viewer, name) {
  return viewer.page.getByRole("table", { name: "Connections" }).getByRole("row", { name });
}

async function addDelay(player, ms) {
  await player.overlay.getByRole("slider", { name: "Added delay" }).fill(String(ms));
}

test("the host flips flags in mid-match, all see it, and reports are stored", async ({
  server,
  newPlayer,
}) => {
  const { ada, bo } = await duel(newPlayer);
  await expect(ada.page.getByLabel("Snapshots a second")).toBeHidden();
  await bo.openTab("Advanced");
  await expect(bo.button("Responsive")).toHaveAttribute("aria-pressed", "true");
  await expect(bo.page.getByRole("status")).toBeEmpty();
  await ada.openTab("Advanced");
  await ada.setOption("Snapshots a second", 30);
  await expect(bo.page.getByLabel("Snapshots a second")).toHaveValue("30");
  await ada.button("Steady").click();
  await expect(bo.page.getByRole("status")).toHaveText("The host set the netcode to Steady.");
  await ada.openTab("Match");
  await expect(bo.flag("Ball snap")).toHaveAccessibleDescription(/No effect without prediction/);
  await expect(linkOf(bo, "Ada")).toContainText(/\d+ ms.*%UDP/);

  await ada.playTo(21);
  await ada.button("Start").click();
  for (const player of [ada, bo]) {
    await player.untilLive();
    await player.button("Menu").click();
    await player.openTab("Advanced");
  }
  await ada.flag("Prediction").click();
  await expect(bo.flag("Prediction")).toBeChecked();
  await expect(bo.flag("Ball snap")).not.toHaveAccessibleDescription(/No effect/);
  await ada.walkBothWays();
  await ada.button("Responsive").click();
  await expect(bo.flag("Lag compensation")).toBeChecked();
  await expect(bo.flag("Prediction")).toBeDisabled();
  await expect(bo.button("Baseline")).toBeDisabled();
  await bo.walkBothWays();

  // Only a report made after the flip can hold this delay.
  for (const [player, name] of [
    [ada, "Ada"],
    [bo, "Bo"],
  ]) {
    await player.page.keyboard.press("F12");
    await addDelay(player, 200);
    await expect(linkOf(ada, name).getByRole("cell").first()).toHaveText(/^[4-9]\d\d ms$/);
  }
  await ada.openTab("People");
  await ada.button("End match").click();
  await ada.confirm("End match");
  await expect.poll(() => server.matches()).toHaveLength(1);

  const [{ id }] = await server.matches();
  const { netcode } = await server.admin(`matches/${id}`);
  for (const seat of [0, 1]) {
    const stored = netcode.find((entry) => entry.seat === seat && entry.flags.lag_compensation);
    expect(stored.flags).toEqual(RESPONSIVE);
    expect(stored.rtt_ms).toBeGreaterThan(0);
    expect(stored.fps).toBeGreaterThan(0);
  }
});

test("a turn game lists links too, and says that the flags do nothing", async ({ newPlayer }) => {
  const ada = await newPlayer();
  await ada.makeRoom();
  await ada.rename("Ada");
  await ada.pickGame("Football");
  await ada.openTab("Advanced");
  await expect(ada.flag("Clock sync")).toHaveAccessibleDescription(/No effect in Football/);
  await expect(linkOf(ada, "Ada")).toContainText(/\d+ ms.*%WebSocket/);
});

test("F12 opens the overlay in a match, and added delay lasts until a reload", async ({
  newPlayer,
}) => {
  const ada = await newPlayer({ viewport: { width: 800, height: 520 } });
  const { page } = ada;
  const taken = (init) =>
    page.evaluate(
      (key) => !window.dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })),
      init,
    );
  await ada.makeRoom();
  expect(await taken({ key: "F12" })).toBe(false);
  await ada.playTo(21);
  await ada.button("Add easy bot").click();
  await ada.button("Start").click();
  await ada.untilLive();
  expect(await taken({ key: "I", code: "KeyI", ctrlKey: true, shiftKey: true })).toBe(false);
  expect(await taken({ key: "F12" })).toBe(true);

  await addDelay(ada, 200);
  await expect(ada.overlay).toContainText(/Ping[4-9]\d\d ms/);
  await ada.overlay.getByRole("slider", { name: "Added jitter" }).click();
  await ada.walkBothWays();
  await expect(ada.overlay.getByRole("img", { name: /last [1-9]\d* frames/ })).toBeVisible();
  await page.keyboard.press("F12");
  await expect(ada.overlay).toBeHidden();
  const reminder = page.getByRole("region", { name: "Added to your link" });
  await expect(reminder).toContainText("200 ms delay, 50 ms jitter");

  await ada.button("Menu").click();
  await ada.button("End match").click();
  await ada.confirm("End match");
  await ada.button("Rematch").click();
  await ada.untilLive();
  await expect.poll(async () => (await ada.stats()).rtt_ms).toBeGreaterThan(400);

  await page.reload();
  await ada.untilLive();
  await expect(reminder).toBeHidden();
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
]) {
  test(`the overlay hides no play at ${viewport.width}×${viewport.height}`, async ({
    newPlayer,
  }) => {
    const ada = await newPlayer({ viewport, hasTouch: true, isMobile: true });
    await ada.page.goto("/play/volleyball");
    await ada.overlayButton.tap();
    await addDelay(ada, 50);
    await expect(ada.overlay).toBeInViewport({ ratio: 0.99 });
    const overlay = await ada.overlay.boundingBox();
    for (const part of [ada.page.locator("canvas"), ada.button("Move left"), ada.button("Jump")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
      const box = await part.boundingBox();
      const apart = (start, size) =>
        box[start] + box[size] <= overlay[start] || overlay[start] + overlay[size] <= box[start];
      expect(apart("x", "width") || apart("y", "height")).toBe(true);
    }
  });
}

test("prediction moves the blob before the server could answer, and the overlay says so", async ({
  newPlayer,
}) => {
  const ada = await newPlayer({ viewport: { width: 320, height: 560 } });
  await addDisplay(ada.page);
  await ada.makeRoom();
  await ada.playTo(21);
  await ada.button("Add easy bot").click();
  await ada.button("Start").click();
  await ada.untilLive();
  await ada.page.keyboard.press("F12");
  await addDelay(ada, 100);
  await expect(ada.overlay).toContainText("Responsive");
  await ada.flag("Prediction").click();
  const headline = ada.overlay.locator("header");
  await expect(headline).toContainText("Custom");
  await expect.poll(async () => (await ada.stats()).rtt_ms).toBeGreaterThan(200);
  const ticksToMove = async () => (await timePress(ada)).ticks;

  // The round trip alone is 12 ticks.
  for (let press = 0; press < 3; press++) expect(await ticksToMove()).toBeGreaterThan(10);
  await expect(headline).toContainText(/Input delay \d{3} ms/);
  await ada.flag("Prediction").click();
  await expect.poll(ticksToMove).toBeLessThan(4);
  await expect(headline).toContainText(/Input delay \d\d? ms was \d{3}Responsive/);
  await expect(headline).toBeInViewport({ ratio: 0.99 });
  await audit(ada.page, "the overlay");

  await ada.button("Menu").click();
  await ada.openTab("Advanced");
  // A trial fails if the Menu lies over it.
  await headline.click({ trial: true });
});
