import type { Page } from "@playwright/test";
import { audit } from "./support/axe";
import { expect, test } from "./support/fixtures";

const PHONE = { viewport: { width: 320, height: 560 } };

async function read(page: Page, name: string): Promise<number> {
  return Number.parseFloat(await page.locator(`[data-figure=${name}]`).innerText());
}

test("keys alone take the lab's steps, and each shows what it says", async ({ newPlayer }) => {
  const { page } = await newPlayer(PHONE);
  const figure = (name: string) => expect.poll(() => read(page, name));
  const chart = page.getByRole("img", { name: /^Snapshots of the last 2 seconds/ });
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  /** Turns to the step, and stops on its one control. */
  const next = async (title: string): Promise<void> => {
    await press("Tab", "Enter");
    await expect(page.getByRole("heading", { name: title })).toBeFocused();
    await press("Tab");
    await expect(page.locator("input:focus")).toBeInViewport();
  };

  await page.goto("/lab");
  await figure("wait_ms").toBe(50);
  await press("Tab", "Tab", "Tab", "Home");
  await figure("wait_ms").toBe(200);

  await next("2 of 6: Latency");
  await figure("lag_ms").toBe(25);
  await press("End");
  await figure("lag_ms").toBe(325);

  await next("3 of 6: Jitter");
  await expect(chart).toHaveAccessibleName(/40 in time, 0 late, 0 lost/);
  await press("End");
  await expect(chart).toHaveAccessibleName(/[1-9]\d* late, 0 lost/);
  await expect(chart.locator("[data-fate=late]")).not.toHaveCount(0);
  await figure("wait_ms").toBeGreaterThan(50);

  await next("4 of 6: Loss");
  await press("End");
  await expect(chart).toHaveAccessibleName(/ 0 late, [1-9]\d* lost/);
  await expect(chart.locator("[data-fate=lost]")).not.toHaveCount(0);
  await figure("wait_ms").toBeGreaterThan(50);

  await next("5 of 6: The buffer");
  const unbufferedLagMs = await read(page, "lag_ms");
  await figure("wait_ms").toBeGreaterThan(50);
  await press("End");
  await figure("wait_ms").toBe(0);
  await figure("lag_ms").toBeGreaterThan(unbufferedLagMs);
  await expect(chart).toHaveAccessibleName(/ 0 late/);
  await audit(page, "a step");

  await next("6 of 6: Guessing");
  await figure("lag_ms").toBeGreaterThan(250);
  await press("ArrowRight");
  await figure("lag_ms").toBeLessThan(50);

  await next("Free play");
  await audit(page, "free play");
});

test("free play has every control, and the field can be paused", async ({ newPlayer }) => {
  const ada = await newPlayer(PHONE);
  const { page } = ada;
  const figure = (name: string) => expect.poll(() => read(page, name));
  const slider = (name: string) => page.getByRole("slider", { name });
  const poor = page.getByRole("checkbox", { name: "Poor connection" });
  const nextPicture = () =>
    page.locator("canvas").evaluate(async (canvas) => {
      await new Promise(requestAnimationFrame);
      return canvas.toDataURL();
    });

  await page.goto("/");
  await page.getByRole("link", { name: "The lab" }).click();
  await ada.button("Free play").click();
  await figure("wait_ms").toBe(0);
  await figure("floats").toBe(4800);
  await figure("quantised").toBe(2160);
  await figure("changes").toBeLessThan(2160);

  await poor.check();
  await expect(slider("Latency")).toHaveValue("100");
  await expect(slider("Jitter")).toHaveValue("40");
  await expect(slider("Loss")).toHaveValue("5");
  await figure("wait_ms").toBeGreaterThan(0);
  await poor.uncheck();
  await expect(slider("Latency")).toHaveValue("30");
  await slider("Snapshot rate").press("End");
  await figure("floats").toBe(14_400);
  await page.getByRole("radio", { name: "Newest snapshot" }).check();
  await expect(slider("Buffer")).toBeDisabled();

  await ada.button("Pause").click();
  const still = await nextPicture();
  expect(await nextPicture()).toBe(still);
  await ada.button("Resume").click();
  await expect.poll(nextPicture).not.toBe(still);

  await ada.button("Take the steps").click();
  await expect(slider("Snapshot rate")).toHaveAttribute("aria-valuetext", "20 a second");
  await page.getByRole("link", { name: "Back to the games" }).click();
  await expect(page.getByRole("heading", { name: "Kickabout" })).toBeVisible();
});
