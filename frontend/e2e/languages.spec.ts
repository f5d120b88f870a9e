import { readdirSync } from "node:fs";
import { duel, expect, test } from "./support/fixtures";
import { weigh } from "./support/weight";

const HOME_BYTES = 70_000;
const LANGUAGES = readdirSync(new URL("../src/words", import.meta.url)).filter(
  (name) => !name.includes("."),
);

test("home takes at most 70 KB in any language, even as gzip, and fetches no other", async ({
  server,
  newPlayer,
}) => {
  expect(LANGUAGES.length).toBeGreaterThanOrEqual(6);
  for (const locale of LANGUAGES) {
    const { page } = await newPlayer({ locale });
    const [bytes, fetched] = [weigh(page), []];
    page.on("request", (request) => fetched.push(request.url()));
    // A browser takes no Brotli from a plain address on a LAN.
    await page.goto(`http://lan.test:${server.port}/`);
    await expect(page.locator("button.quick").first()).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", locale);
    console.log(`Home in ${locale}: ${await bytes()} bytes`);
    expect(await bytes()).toBeLessThanOrEqual(HOME_BYTES);
    expect(fetched.flatMap((url) => /\/(\w+)-(home|lobby|later)-/.exec(url)?.[1] ?? [])).toEqual([
      locale,
    ]);
    await page.close();
  }
});

test("each person in a room reads their own language, and can change it", async ({ newPlayer }) => {
  const [ada, bo] = [await newPlayer(), await newPlayer({ locale: "pl-PL" })];
  const link = await ada.makeRoom("Football");
  const madeUp = await ada.page.getByLabel("Your name").getAttribute("placeholder");
  const root = bo.page.locator("html");
  await bo.page.goto(link);
  await expect(root).toHaveAttribute("lang", "pl");
  await expect(bo.page.getByRole("textbox", { name: /link/i })).toHaveValue(link);
  await expect(
    ada.seats.getByRole("listitem").filter({ has: ada.page.locator("bdi") }),
  ).toHaveCount(2);
  await expect(bo.page.locator("main")).not.toContainText(madeUp);
  const names = () => ada.seats.locator("bdi").allTextContents();
  const before = await names();

  await bo.page.goto(`${link}?lang=de`);
  await expect(bo.page).toHaveURL(link);
  await bo.page.reload();
  await expect(root).toHaveAttribute("lang", "de");
  await bo.page.locator("select.language").selectOption("ar");
  await expect(root).toHaveAttribute("dir", "rtl");
  await bo.page.locator(".chat input").fill("مرحبا");
  await bo.page.keyboard.press("Enter");
  await expect(ada.chatLines).toContainText("مرحبا");
  expect(await names(), "a made-up name stays the server's own").toEqual(before);
});

/** As Chrome's does: each text goes into nested font elements, now and whenever a new one comes. */
function translate() {
  const sweep = () => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter(
      (one) => one.data.trim() && !one.parentElement.closest("font"),
    )) {
      const [outer, inner] = [document.createElement("font"), document.createElement("font")];
      outer.append(inner);
      inner.append(text.data.toUpperCase());
      text.before(outer);
      text.remove();
    }
  };
  sweep();
  new MutationObserver(() => setTimeout(sweep)).observe(document.body, {
    childList: true,
    characterData: true,
    subtree: true,
  });
}

test("under a browser's translator, a page shows what one without it does", async ({
  newPlayer,
}) => {
  const { ada, bo, link } = await duel(newPlayer, undefined, "Cards");
  const [plain, translated] = [
    await newPlayer({ locale: "en" }),
    await newPlayer({ locale: "ja" }),
  ];
  for (const { page } of [plain, translated]) await page.goto(link.replace("/r/", "/tv/"));
  await expect(translated.page.locator("main")).toContainText("Bo");
  await translated.page.evaluate(translate);
  // Clocks tick between the two readings.
  const read = ({ page }) =>
    page.locator("main").evaluate((main) => {
      const copy = main.cloneNode(true);
      for (const clock of copy.querySelectorAll("[role=timer]")) clock.remove();
      return copy.textContent;
    });
  const agree = () =>
    expect(async () =>
      expect(await read(translated)).toBe((await read(plain)).toUpperCase()),
    ).toPass({ timeout: 40_000 });

  await ada.button("Start").click();
  // Nobody can shed seven cards in four moves.
  for (let turn = 0; turn < 4; turn++) {
    for (const { page } of [ada, bo, plain, translated])
      await page.locator(`[data-turn="${turn}"] .cards-table`).waitFor();
    await agree();
    const { page } = (await ada.page.locator(".choosing").count()) ? ada : bo;
    const move = page
      .locator(":is(.cards-hand, .cards-piles) button:not([aria-disabled=true])")
      .first();
    const isEight = (await move.getAttribute("aria-label"))?.startsWith("8");
    await move.press("Enter");
    if (isEight) await page.getByRole("button", { name: /^Hearts/ }).click();
  }
  await bo.resign();
  await expect(plain.page.locator("main")).toContainText("Ada wins");
  await agree();
});
