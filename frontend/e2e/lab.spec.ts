import { expect, test } from "./support/fixtures";

test("the lab's figures answer each of its controls", async ({ newPlayer }) => {
  const { page } = await newPlayer({ viewport: { width: 360, height: 640 } });
  // NaN while the figures restart, which meets no comparison.
  const figure = (name: string) =>
    expect.poll(async () => Number(await page.locator(`[data-figure=${name}]`).textContent()));
  const slider = (name: string) => page.getByRole("slider", { name });
  const poor = page.getByRole("checkbox", { name: "Poor connection" });
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

  await page.goto("/");
  await page.getByRole("link", { name: "The lab" }).click();
  await figure("jumps_per_min").toBeGreaterThan(200);
  await figure("floats_bytes_per_s").toBe(4800);
  await figure("quantised_bytes_per_s").toBe(2160);
  await figure("changes_bytes_per_s").toBeLessThan(2160);
  await expect.poll(picture).not.toBe(await picture());
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.getByRole("radio", { name: "Interpolation" }).check();
  await figure("jumps_per_min").toBe(0);
  await figure("dry_per_min").toBe(0);
  for (const [name, bad, good] of [
    ["Interpolation delay", "0", "100"],
    ["Jitter", "150", "10"],
    ["Loss", "50", "0"],
  ]) {
    await slider(name).fill(bad);
    await figure("dry_per_min").toBeGreaterThan(0);
    await slider(name).fill(good);
    await figure("dry_per_min").toBe(0);
  }

  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(poor).toBeChecked();
  await expect(slider("Latency")).toHaveValue("100");
  await expect(slider("Jitter")).toHaveValue("40");
  await expect(slider("Loss")).toHaveValue("5");
  await poor.uncheck();
  await expect(slider("Latency")).toHaveValue("30");

  await page.getByRole("radio", { name: "Extrapolation" }).check();
  await figure("jumps_per_min").toBeGreaterThan(0);
  await figure("mean_off_px").toBeLessThan(6);
  await slider("Latency").fill("300");
  await figure("mean_off_px").toBeGreaterThan(15);
  await slider("Snapshot rate").press("End");
  await figure("floats_bytes_per_s").toBe(14_400);

  await page.getByRole("link", { name: "Back to the games" }).click();
  await expect(page.getByRole("heading", { name: "Kickabout" })).toBeVisible();
});
