import { duel, expect, test } from "@kickabout/e2e/fixtures";

const STANDING_Y = 454;

/** Bo's blob moves on Ada's screen, so the server has had time to act on whatever Ada did. */
async function letTimePass(ada, bo) {
  await bo.walkBothWays();
  await ada.untilLive();
}

test("typing moves nobody, and keys neither stick nor press buttons", async ({ newPlayer }) => {
  const { ada, bo } = await duel(newPlayer);
  await ada.button("Start").click();
  await ada.untilLive();
  const { keyboard } = ada.page;

  await test.step("keys that are typed into the chat", async () => {
    const before = (await ada.frame()).me;
    await keyboard.press("Enter");
    await keyboard.type("a wad ");
    await keyboard.down("d");
    await letTimePass(ada, bo);
    expect((await ada.frame()).me).toEqual(before);
    await keyboard.up("d");
    await keyboard.press("Enter");
    await expect(bo.chatLog).toContainText("a wad d");
  });

  await test.step("space with a button in focus", async () => {
    await ada.button("Leave").focus();
    await keyboard.down("Space");
    await ada.until(({ me }) => me.y < STANDING_Y - 20);
    await keyboard.up("Space");
    await ada.until(({ me }) => me.y === STANDING_Y);
  });

  await test.step("a key that is held while the window loses focus", async () => {
    // Walking at a wall would also stop the blob, but a held jump goes on for ever.
    await keyboard.down("w");
    await ada.until(({ me }) => me.y < STANDING_Y - 20);
    await ada.page.evaluate(() => window.dispatchEvent(new Event("blur")));
    await ada.until(({ me }) => me.y === STANDING_Y);
    for (let look = 0; look < 3; look++) {
      await letTimePass(ada, bo);
      expect((await ada.frame()).me.y).toBe(STANDING_Y);
    }
  });

  await test.step("a key that is held while a context menu opens", async () => {
    await keyboard.down("w");
    await ada.until(({ me }) => me.y < STANDING_Y - 20);
    await ada.page.dispatchEvent("body", "contextmenu");
    await expect(ada.page.locator(".pad .held")).toHaveCount(0);
    await keyboard.up("w");
  });

  await test.step("the browser's own keys", async () => {
    const taken = (init) =>
      ada.page.evaluate(
        (key) => !window.dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })),
        init,
      );
    expect(await taken({ code: "F5" })).toBe(false);
    expect(await taken({ code: "KeyW", ctrlKey: true })).toBe(false);
    expect(await taken({ code: "ArrowLeft", altKey: true })).toBe(false);
    expect(await taken({ code: "ArrowLeft" })).toBe(true);
  });
});
