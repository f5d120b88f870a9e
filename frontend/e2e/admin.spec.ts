import { test, ZONE } from "./support/console";
import { duel, expect } from "./support/fixtures";
import { ADMIN_TOKEN as TOKEN } from "./support/server";

const codeOf = (link) => link.split("/").at(-1);

async function hostAction(player, name) {
  await expect(player.button("Menu").or(player.button(name)).first()).toBeVisible();
  if (!(await player.button(name).isVisible())) await player.button("Menu").click();
  await player.button(name).click();
  await player.confirm(name);
  await expect(player.result).toBeVisible();
}

test("only the right token signs in, and it lasts until signing out", async ({ admin }) => {
  for (const wrong of ["guess", "żółw"]) {
    await admin.signIn(wrong);
    await expect(admin.alert).toHaveText("That is not this server’s admin token.");
  }
  await admin.signIn(` ${TOKEN} `);
  await expect(admin.page.getByText("No matches found.")).toBeVisible();
  await admin.page.reload();
  await admin.button("Sign out").click();
  await admin.page.reload();
  await expect(admin.page.getByLabel("Admin token")).toBeEmpty();
});

test("matches are searched, exported, ranked and charted", async ({ admin, newPlayer, server }) => {
  const name = "=<b>Zoë</b>";
  const wide = { viewport: { width: 1000, height: 640 } };
  const [ada, zoe] = [await newPlayer(wide), await newPlayer()];
  const pitch = ada.page.getByRole("img", { name: /^Pitch/ });
  const link = await ada.makeRoom("Football");
  await ada.rename("Ada");
  await zoe.join(link, name);
  await expect(ada.seats).toContainText(name);
  await ada.button("Start").click();
  await expect(pitch).toBeVisible();
  await hostAction(ada, "Resign");
  await zoe.page.close();
  await ada.page.goto("/play/football");
  await expect(pitch).toBeVisible();
  await hostAction(ada, "Resign");
  await expect.poll(() => server.matches()).toHaveLength(2);
  await ada.page.close();
  const { id, ended_at } = (await server.matches()).find(({ room }) => room === codeOf(link));

  await admin.signIn();
  const rows = admin.rows("Matches");
  await expect(rows).toHaveCount(2);
  await admin.fitsThePhone();

  // With pages of one, two matches are enough to follow the server's cursor.
  await admin.page.route(/limit=\d+/, (route) =>
    route.continue({
      url: route
        .request()
        .url()
        .replace(/limit=\d+/, "limit=1"),
    }),
  );
  await admin.search({});
  await admin.button("Older").click();
  await expect(rows).toContainText([name]);
  await expect(admin.button("Older")).toBeDisabled();
  await admin.page.reload();
  await expect(rows).toContainText([name]);
  await admin.button("Newer").click();
  await expect(rows).toContainText(["(bot)"]);
  await admin.page.unrouteAll();

  // The day is the browser's: UTC's date finds nothing.
  const dayIn = (timeZone) => new Date(ended_at).toLocaleDateString("en-CA", { timeZone });
  await admin.search({ From: dayIn("UTC"), To: dayIn("UTC") });
  await expect(admin.page.getByText("No matches found.")).toBeVisible();
  await admin.search({ From: dayIn(ZONE).replaceAll("-", "/"), To: dayIn(ZONE) });
  await expect(rows).toHaveCount(2);
  await admin.search({ From: "03/04/2026" });
  await expect(admin.alert).toContainText(/ambiguous|03\/04\/2026/i);

  await admin.search({ Player: name.toUpperCase() });
  await expect(rows).toHaveCount(1);
  await expect(rows).toContainText(name);
  const csv = await admin.save("Export CSV");
  expect(csv.startsWith("\uFEFF")).toBe(true);
  expect(csv).toContain(`'${name}`);
  expect(csv.split("\r\n").slice(1, -1)).toEqual(
    Array(2).fill(expect.stringContaining(`${id},football,${dayIn(ZONE)},`)),
  );
  expect(await admin.save("Export wide CSV")).toContain("seat1_name");
  const others = (await server.matches()).filter((match) => match.id !== id);
  expect([id, others[0].id].map((one) => csv.includes(one))).toEqual([true, false]);
  const lines = (await admin.save("Export JSON Lines")).trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([{ id, reason: "resigned" }]);

  await admin.link("Details").click();
  await expect(admin.link("Watch the replay")).toHaveAttribute("href", `/replay/${id}`);
  await admin.link(name).click();
  await expect(admin.rows("Head to head").getByRole("cell")).toHaveText(["Ada", "1", "1", "0"]);

  await admin.link("Leaderboard").click();
  await admin.page.getByRole("combobox", { name: "Game" }).selectOption("Football");
  await expect(admin.rows("Leaderboard")).toHaveText([`1${name}11100%`, "2Ada010%"]);
  await admin.page.getByRole("combobox", { name: "bots" }).selectOption("Counted");
  await expect(admin.rows("Leaderboard").last()).toHaveText("2Ada020%");

  await admin.link("Activity").click();
  await expect(admin.page.getByRole("img", { name: "Bar chart" }).locator("rect")).toBeVisible();
  await admin.page.getByText("The figures as a table").click();
  await expect(admin.rows("Play by day")).toContainText([`${dayIn(ZONE)}Football2`]);
  await admin.fitsThePhone();
});

test("two rooms, and their flags, are compared", async ({ admin, newPlayer, server }) => {
  const play = async (preset) => {
    const host = await newPlayer({ viewport: { width: 480, height: 320 } });
    // Two reports after play began: the first may cover only the countdown.
    let reports = 0;
    host.page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => payload.includes("mean_movement_px") && reports++),
    );
    const link = await host.makeRoom();
    await host.button("Add easy bot").click();
    await host.openTab("Advanced");
    await host.button(preset).click();
    await host.button("Start").click();
    await expect.poll(() => reports, { intervals: [100] }).toBeGreaterThan(1);
    await hostAction(host, "End match");
    await host.page.close();
    return codeOf(link);
  };
  const codes = await Promise.all([play("Baseline"), play("Responsive")]);
  await expect.poll(() => server.matches()).toHaveLength(2);

  await admin.signIn();
  await admin.link("Details").first().click();
  await expect(admin.rows("Netcode figures")).toHaveCount(1);
  await admin.link("Netcode").click();
  const sides = ["Side A", "Side B"].map((name) => admin.page.getByRole("group", { name }));
  const cells = (figure) => admin.rows("Comparison").filter({ hasText: figure }).getByRole("cell");
  const basisIs = (a, b) => expect(cells("Based on")).toContainText(["Based on", a, b]);

  await admin.button("Compare").click();
  await basisIs("0 matches", "1 match, 1 player");
  await sides[0].getByRole("button", { name: "Baseline" }).click();
  await sides[1].getByRole("switch", { name: "Ball snap" }).click();
  await admin.button("Compare").click();
  await basisIs("1 match, 1 player", "0 matches");

  for (const [place, side] of sides.entries()) {
    await side.getByRole("combobox").selectOption("A room");
    await side.getByLabel("Room code").fill(codes[place].toLowerCase());
  }
  await admin.button("Compare").click();
  await expect(admin.page.getByRole("columnheader")).toContainText(codes);
  await basisIs("1 match, 1 player", "1 match, 1 player");
  const delayIn = async (code) => {
    const { mean } = (await server.admin(`netcode?room=${code}`)).figures.interp_delay_ms;
    expect(mean).toBeGreaterThan(0);
    return `${mean.toLocaleString("en-GB", { maximumFractionDigits: 1 })} n = 1`;
  };
  await admin.page.reload();
  await expect(cells("Buffer delay")).toHaveText([
    "Buffer delay (ms)",
    ...(await Promise.all(codes.map(delayIn))),
    "too little data",
  ]);
  await admin.fitsThePhone();
});

test("an admin announces, bans, erases and closes a room, and the log tells", async ({
  admin,
  newPlayer,
  server,
}) => {
  const { ada, bo, link } = await duel(newPlayer, undefined, "Football");
  const cy = await newPlayer();
  await cy.join(link, "Cy");
  await admin.signIn();
  await admin.link("Live rooms").click();
  const room = admin.page.getByRole("region", { name: `Room ${codeOf(link)}` });
  const members = room.getByRole("listitem");
  const actOn = (member, name) =>
    members
      .filter({ has: admin.page.getByText(member, { exact: true }) })
      .getByRole("button", { name })
      .click();

  await admin.page.getByLabel("Message to everyone").fill("Back in <i>five</i>");
  await admin.button("Announce").click();
  await expect(bo.page.getByText("Back in <i>five</i>").first()).toBeVisible();
  await admin.fitsThePhone();

  const question = admin.page.getByRole("dialog");
  await actOn("Cy", "Remove");
  await expect(question).toContainText("They stay out until the room’s host lets them back in.");
  await admin.confirm("Remove");
  await expect(members).toHaveCount(2);
  await cy.page.reload();
  await expect(cy.page.getByText("You stay out until the host lets you back in.")).toBeVisible();
  await expect(ada.button("Let back in: Cy")).toBeVisible();
  await actOn("Bo", "Ban");
  await admin.page.getByLabel("Reason").fill("Rude");
  await admin.confirm("Ban");
  await expect(admin.rows("Bans")).toContainText(["BoRude"]);
  await expect(ada.seats).not.toContainText("Bo");
  await admin.button("Unban").click();
  await expect(admin.page.getByText("Nobody is banned.")).toBeVisible();
  await actOn("Ada", "Erase");
  await expect(question.getByRole("paragraph")).toHaveText([
    /^What goes: their name, their chat and the reasons for their bans/,
    /^What stays: their id and scores, any ban, what others wrote.*backups and exports/,
    "This cannot be undone.",
  ]);
  await admin.confirm("Erase");
  await expect(room).not.toContainText("Ada");

  await admin.button("Close room").click();
  await admin.confirm("Cancel");
  expect((await server.admin("rooms")).rooms).toHaveLength(1);
  await admin.button("Close room").click();
  await admin.confirm("Close room");
  await expect(room).toBeHidden();
  await expect(ada.seats).toBeHidden();

  await admin.link("Log").click();
  await expect(admin.rows("Log")).toContainText([
    `Closed a room${codeOf(link)}`,
    "Erased a player",
    "Lifted a ban",
    "Banned a player",
    "Removed a player",
    "Back in <i>five</i>",
  ]);
});
