import { duel, expect, test } from "./support/fixtures";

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
