import { expect, test } from "@kickabout/e2e/fixtures";

test("four play on a wider court, each with a name, as two teams", async ({ newPlayer }) => {
  // A small court leaves out the names of bots.
  const ada = await newPlayer({ viewport: { width: 1000, height: 560 } });
  await ada.makeRoom();
  await ada.rename("Ada");
  await ada.setOption("Players a side", 2);

  await ada.button("Fill with bots").click();
  await ada.button("Start").click();
  await ada.until(({ others, view }) => others.length === 3 && view.width === 1000);
  await expect(ada.page.locator(".beach")).toHaveAttribute("viewBox", "-100 0 1000 560");
  await expect(ada.page.locator(".name-tags > :visible")).toHaveCount(4);
  await expect(ada.page.getByRole("region", { name: "Score" })).toContainText(
    /Team Blue.*Team Orange/,
  );
});
