import { expect, test } from "./support/fixtures";
import { chooseRenderer, RENDERERS, rendererOf } from "./support/renderer";
import { weigh } from "./support/weight";

const LOBBY_BYTES = 80_000;
const FIRST_FRAME_BYTES = 450_000;

test("home and a lobby take at most 80 KB", async ({ newPlayer }) => {
  const ada = await newPlayer();
  const bytes = weigh(ada.page);
  await ada.makeRoom();
  await ada.untilOn("udp");
  console.log(`Home and a lobby: ${await bytes()} bytes`);
  expect(await bytes()).toBeGreaterThan(10_000);
  expect(await bytes()).toBeLessThanOrEqual(LOBBY_BYTES);
});

for (const renderer of RENDERERS) {
  test(`one click plays a bot on ${renderer}, after at most 450 KB, which are then cached`, async ({
    newPlayer,
  }) => {
    const ada = await newPlayer();
    await chooseRenderer(ada.page, renderer);
    const bytes = weigh(ada.page);
    await ada.page.goto("/");
    await ada.homeButton("Volleyball", "Play a bot").click();
    await ada.until(({ me, others }) => me && others.length === 1);
    expect(await rendererOf(ada.page)).toBe(renderer);
    console.log(`The first volleyball frame on ${renderer}: ${await bytes()} bytes`);
    expect(await bytes()).toBeGreaterThan(LOBBY_BYTES);
    expect(await bytes()).toBeLessThanOrEqual(FIRST_FRAME_BYTES);

    await ada.page.goto(ada.page.url());
    await ada.until(({ me }) => me);
    const assets = await ada.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ name }) => name.includes("/assets/"))
        .map((entry) => entry.toJSON()),
    );
    expect(assets.length).toBeGreaterThan(3);
    expect(assets.filter(({ transferSize }) => transferSize > 0)).toEqual([]);
  });
}
