import { addDevices, BUTTON } from "./support/devices";
import { duel, expect, test } from "./support/fixtures";

const STANDING_Y = 454;

test("a chosen key and the mute outlast a reload, and keys go by position", async ({
  newPlayer,
}) => {
  const ada = await newPlayer();
  const { page } = ada;
  const devices = await addDevices(page);
  const devtools = await page.context().newCDPSession(page);
  const send = (type, code, key) => devtools.send("Input.dispatchKeyEvent", { type, code, key });
  const jump = page.getByRole("region", { name: "Keys" }).getByRole("button", { name: /^Jump/ });
  await ada.makeRoom();
  await ada.button("Add easy bot").click();
  await ada.openTab("Controls");
  await jump.click();
  await page.keyboard.press("Escape");
  await expect(jump).toContainText("Space");
  await jump.click();
  await send("keyDown", "Semicolon", "ж");
  await send("keyUp", "Semicolon", "ж");
  await expect(jump).toHaveText("Jump: Ж");
  await ada.flag("Sound").click();

  await page.reload();
  await ada.button("Start").click();
  await ada.untilLive();
  // An input method hides the letter, and another layout changes it. The position stays.
  await send("keyDown", "KeyA", "Process");
  await page.keyboard.down("Space");
  await ada.until(({ me }) => me.x < 100 && me.y === STANDING_Y);
  await send("keyUp", "KeyA", "Process");
  await page.keyboard.up("Space");
  await send("keyDown", "Semicolon", "m");
  await ada.until(({ me }) => me.y < STANDING_Y - 20);
  await send("keyUp", "Semicolon", "m");
  expect(await devices.tones()).toBe(0);

  await ada.button("Menu").click();
  await ada.openTab("Controls");
  await ada.flag("Sound").click();
  await expect.poll(devices.tones).toBeGreaterThan(0);
  await ada.button("Reset keys").click();
  await expect(jump).toContainText("Space");
  await ada.flag("Full screen").click();
  await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  await expect(ada.flag("Full screen")).toBeChecked();
});

test("a gamepad plays volleyball aloud, on a screen that stays awake", async ({ newPlayer }) => {
  const ada = await newPlayer();
  const devices = await addDevices(ada.page);
  await ada.page.goto("/");
  await ada.homeButton("Volleyball", "Play a bot").click();
  await ada.untilLive();
  expect(await devices.wakeLocks()).toBe(1);

  await devices.hold([0, 0]);
  const before = await devices.tones();
  await devices.hold([0.1, 0.2], BUTTON.confirm);
  await ada.until(({ view }) => view.blobs[0].hits > 0);
  await expect.poll(devices.tones).toBeGreaterThan(before);
  await devices.hold([-1, 0]);
  await ada.until(({ me }) => me.x < 100 && me.y === STANDING_Y);

  await ada.resign();
  await expect.poll(devices.wakeLocks).toBe(0);
});

test("a browser that grants the wake lock only to a tap is asked at one, and on return", async ({
  newPlayer,
}) => {
  const ada = await newPlayer();
  await ada.page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      if (!window.locks.length && window.event?.type !== "pointerup") throw new Error("No tap.");
      window.locks.push({ released: false, release: async () => {} });
      return window.locks.at(-1);
    };
  });
  const granted = () => ada.page.evaluate(() => window.locks.length);
  await ada.page.goto("/play/volleyball");
  await ada.untilLive();
  expect(await granted()).toBe(0);
  await ada.page.mouse.dblclick(320, 200);
  expect(await granted()).toBe(1);
  await ada.page.evaluate(() => {
    window.locks[0].released = true;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  expect(await granted()).toBe(2);
});

test("a turn is announced by a chime, the title and words, and a gamepad takes it", async ({
  newPlayer,
}) => {
  const { ada, bo } = await duel(newPlayer, undefined, "Football");
  const devices = await addDevices(bo.page);
  await bo.page.reload();
  const spoken = (player) => player.page.locator(".turn-stage [aria-live]");
  await expect(bo.seats).toContainText("Bo");
  await ada.button("Start").click();
  await expect(ada.page).toHaveTitle(/^Your turn · Football/);
  await bo.page.getByRole("timer").click();
  await expect(bo.page).toHaveTitle(/^Football/);
  expect(await devices.tones()).toBe(0);

  await ada.button("Step up right").click();
  await expect(bo.page).toHaveTitle(/^Your turn · Football/);
  await expect(ada.page).toHaveTitle(/^Football/);
  // The kick is one tone, and the chime two.
  await expect.poll(devices.tones).toBe(3);
  await expect(spoken(bo)).toContainText([
    "Your turn",
    "Ada stepped down left. The ball is 1 down and 1 left from the centre.",
  ]);

  await devices.press(BUTTON.up);
  await devices.press(BUTTON.confirm);
  await expect(spoken(ada)).toContainText(["Your turn", "Bo stepped down."]);

  await bo.resign();
  await expect(ada.page.locator(".confetti")).toBeAttached();
  await expect(bo.page.locator(".confetti")).toHaveCount(0);
  await expect(ada.page).toHaveTitle(/^Football/);
});
