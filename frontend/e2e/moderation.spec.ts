import { duel, expect, test } from "./support/fixtures";
import { ADMIN_TOKEN } from "./support/server";

test("pages show an announcement, a ban and a closed room, and do not reconnect", async ({
  server,
  newPlayer,
}) => {
  const { ada, bo, link } = await duel(newPlayer);
  const heading = ({ page }, name) => page.getByRole("heading", { name });
  const announcement = ada.page.getByRole("alert", { name: "Announcement" });
  let sockets = 0;
  for (const { page } of [ada, bo]) page.on("websocket", () => sockets++);

  await server.act("POST", "announcements", { text: "Closing at <b>ten</b>" });
  await expect(announcement).toContainText("Closing at <b>ten</b>");
  await ada.button("Dismiss").click();
  await expect(announcement).toBeHidden();

  const { rooms } = await server.admin("rooms");
  const { player } = rooms[0].members.find(({ name }) => name === "Bo");
  await server.act("PUT", `bans/${player}`, {});
  await expect(heading(bo, "You are banned")).toBeVisible();
  await bo.page.clock.install();
  await bo.page.reload();
  await expect(heading(bo, "You are banned")).toBeVisible();

  await ada.page.clock.install();
  await server.act("DELETE", `rooms/${link.split("/").at(-1)}`);
  await expect(heading(ada, "This room was closed")).toBeVisible();
  for (const { page } of [ada, bo]) await page.clock.runFor(20_000);
  expect(sockets, "only the reload connects").toBe(1);
});

test("an announcement reaches the home page, and is dismissed once", async ({
  server,
  newPlayer,
}) => {
  const ada = await newPlayer();
  const announcement = ada.page.getByRole("alert", { name: "Announcement" });
  await server.act("POST", "announcements", { text: "Closing at ten" });
  await ada.page.goto("/");
  await expect(announcement).toContainText("Closing at ten");
  await ada.button("Dismiss").click();
  await ada.page.reload();
  await expect(ada.homeButton("Football", "Quick play")).toBeVisible();
  await expect(announcement).toBeHidden();
});

const refused = test.extend({
  // Chromium logs the refusal that this test asks for.
  site: ({ server }, use) => use({ options: { baseURL: server.url }, outage: /status of 400/ }),
});

refused(
  "a player's page shows a ban and lifts it, and a refused reason is kept",
  async ({ server, newPlayer }) => {
    const { ada, bo } = await duel(newPlayer, undefined, "Football");
    await ada.button("Start").click();
    await bo.resign();
    await expect(ada.result).toBeVisible();
    const { page } = ada;
    await page.goto("/admin");
    await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
    await ada.button("Sign in").click();
    await page.getByRole("link", { name: "Bo", exact: true }).click();
    await ada.button("Ban").click();
    const reason = page.getByLabel("Reason");
    await reason.fill("x".repeat(501));
    await ada.confirm("Ban");
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("reason");
    await expect(reason).toHaveValue("x".repeat(501));
    await reason.fill("Rude");
    await ada.confirm("Ban");
    await expect(page.getByText(/^Banned since .*: Rude$/)).toBeVisible();
    await ada.button("Lift the ban").click();
    await expect(ada.button("Ban")).toBeVisible();
    expect((await server.admin("bans")).bans).toEqual([]);
  },
);
