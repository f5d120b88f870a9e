import { expect, test } from "./support/fixtures";
import { Entrant } from "./support/played-event";
import { Player } from "./support/player";
import { expectInReach, expectUsable } from "./support/reach";
import { scan } from "./support/scan";
import { ADMIN_TOKEN } from "./support/server";

const LAPTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
const WIDE_NAME = "W".repeat(32);

const clubsOf = (player: Player) => player.list("Your clubs").getByRole("button");
const matchesOf = (player: Player) => player.list("Your recent matches").getByRole("link");
const tokenOf = ({ page }: Player) => page.evaluate(() => localStorage.getItem("kickabout.token"));
const cookieOf = async ({ page }: Player) =>
  (await page.context().cookies()).find(({ name }) => name === "kickabout_player")?.value;

/** Gives its code. */
async function makeClub(owner: Entrant, title: string): Promise<string> {
  await owner.ask({ type: "CREATE_ROOM", game: "football" });
  await owner.ask({ type: "MAKE_CLUB", title });
  return owner.heard.ROOM.room;
}

async function loseMatch(host: Entrant) {
  await host.ask({ type: "START" });
  await host.ask({ type: "RESIGN" });
}

async function showCode(player: Player) {
  await player.page.goto("/");
  await player.page.getByRole("link", { name: "Use another device" }).click();
  await player.button("Show a code").click();
  return player.page.getByText(/^\w{4}-\w{4}$/).innerText();
}

async function enterCode(player: Player, code: string) {
  await player.page.getByLabel("The first device’s code").fill(code);
  await player.page.keyboard.press("Enter");
}

test("a club that slept through a restart is found from a linked phone, with its standings", async ({
  server,
  newPlayer,
}) => {
  const laptop = await newPlayer(LAPTOP);
  const room = (await laptop.makeRoom("Football")).split("/").at(-1);
  await laptop.rename("Ada");
  await laptop.button("Make a club").click();
  await laptop.page.getByLabel("Title").fill("Thursdays");
  await laptop.confirm("Make the club");
  await expect(laptop.page.getByRole("region", { name: "Club" })).toContainText("Thursdays");
  const bo = await Entrant.arrive(server, "Bo");
  await bo.ask({ type: "JOIN_ROOM", room });
  await laptop.button("Start").click();
  await expect.poll(() => bo.heard.ROOM.match).toBeTruthy();
  await bo.ask({ type: "RESIGN" });
  await expect(laptop.result).toBeVisible();
  await bo.ask({ type: "LEAVE_ROOM" });
  await laptop.button("Leave").click();
  await expect.poll(async () => (await server.admin("rooms")).rooms).toEqual([]);
  await server.restart();
  expect((await server.admin("rooms")).rooms).toEqual([]);

  await showCode(laptop);
  const phone = await newPlayer(PHONE);
  await phone.page.goto(await scan(laptop));
  await expect(phone.page.getByRole("dialog")).toContainText("Play as Ada on this device?");
  await phone.button("Link this device").tap();
  await expect(matchesOf(phone)).toContainText([/against Bo.*Won/]);
  await clubsOf(phone).filter({ hasText: "Thursdays" }).tap();
  await expect(phone.seats).toContainText(/Ada.*you · host/);
  await expect(phone.page.getByLabel("Your name")).toBeHidden();
  await phone.button("Club standings").tap();
  const standings = phone.page.getByRole("table", { name: "Club standings" }).locator("tbody tr");
  await expect(standings).toContainText([/Ada.*you.*3\.4/, /Bo.*1\.8/]);
});

test("with storage blocked, a reload keeps the seat, and home the clubs and matches", async ({
  server,
  newPlayer,
}) => {
  const ada = await newPlayer();
  await ada.page.addInitScript(() => {
    for (const storage of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException("Storage is turned off.", "SecurityError");
        },
      });
    }
  });
  const bo = await Entrant.arrive(server, "Bo");
  await ada.join(`/r/${await makeClub(bo, "Thursdays")}`, "Ada");
  await bo.ask({ type: "START" });
  await expect.poll(() => cookieOf(ada)).toBeDefined();
  await ada.page.reload();
  await ada.resign();
  await expect(ada.result).toBeVisible();
  expect(bo.heard.ROOM.members.map(({ name }) => name)).toEqual(["Bo", "Ada"]);

  await expect.poll(() => server.matches()).toHaveLength(1);
  await ada.page.goto("/");
  await expect(clubsOf(ada)).toContainText(["Thursdays"]);
  await expect(matchesOf(ada)).toContainText(["against Bo"]);
});

test("linking brings a device's clubs, though only its cookie knew it, and its other tab follows", async ({
  server,
  newPlayer,
}) => {
  const [first, second] = [await newPlayer(), await newPlayer()];
  const code = await showCode(first);
  const bo = await Entrant.arrive(server, "Bo");
  await second.join(`/r/${await makeClub(bo, "Thursdays")}`, "Old me");
  await expect.poll(() => cookieOf(second)).toBeDefined();
  const old = await tokenOf(second);
  await second.page.evaluate(() => localStorage.clear());
  await second.page.reload();
  await expect(second.seats).toContainText(/Old me.*you/);
  expect(await tokenOf(second)).toBe(old);
  await second.page.evaluate(() => localStorage.clear());

  const tab = new Player(await second.page.context().newPage());
  await tab.page.goto("/link");
  await enterCode(tab, ` ${code.toLowerCase().replace("-", " ")} `);
  // Twice, as no guard against double clicks would catch.
  await tab.button("Link this device").evaluate((button: HTMLElement) => {
    button.click();
    button.click();
  });
  await expect(clubsOf(tab)).toContainText(["Thursdays"]);
  const linked = await tokenOf(tab);
  expect(linked).not.toBe(old);
  await first.page.goto("/");
  await expect(clubsOf(first)).toContainText(["Thursdays"]);

  await server.restart();
  const members = async () => (await server.admin("rooms")).rooms[0]?.members ?? [];
  const here = async () => (await members()).filter((it) => it.connected).map((it) => it.player);
  await expect.poll(here).toEqual([linked.split(".")[0]]);
  expect([await tokenOf(second), await cookieOf(second)]).toEqual([linked, linked]);
});

test.describe(() => {
  test.use({
    serverFlags: { "--limit": "wrong-codes-per-minute=1" },
    // Chromium logs the refusals that this test asks for.
    site: ({ server }, use) =>
      use({ options: { baseURL: server.url }, outage: /status of (404|429)/ }),
  });

  test("a code that is your own, mistyped, used, old or one too many gets its reason", async ({
    newPlayer,
  }) => {
    const [first, second] = [await newPlayer(), await newPlayer()];
    await first.page.clock.install();
    const code = await showCode(first);
    await enterCode(first, code);
    await expect(first.page.getByRole("alert")).toContainText("your own code");

    const alert = second.page.getByRole("alert");
    await second.page.goto("/link/ACD");
    await expect(alert).toContainText("eight letters and digits");
    await enterCode(second, `https://play.example/link/${code}`);
    await expect(second.button("Cancel")).toBeFocused();
    await second.confirm("Cancel");
    expect([await tokenOf(second), await cookieOf(second)]).toEqual([null, undefined]);
    await enterCode(second, code);
    await second.confirm("Link this device");
    await expect(second.page).toHaveURL("/");

    await second.page.goto(`/link/${code}`);
    await expect(alert).toContainText("wrong, used or over ten minutes old");
    await expectUsable(second, "a used code");
    await expect(async () => {
      await enterCode(second, "AAAA-AAAA");
      await expect(alert).toBeVisible();
      expect(await alert.innerText()).toContain("too many tries");
    }).toPass({ intervals: [0] });

    await first.page.clock.fastForward("10:00");
    await expect(first.page.getByText("That code has run out.")).toBeVisible();
    await first.button("Show a new code").click();
    await expect(first.page.getByRole("timer")).toHaveText(/^(10:00|9:\d\d)$/);
  });
});

test("many clubs and the steps of linking are in reach, and pass axe", async ({
  server,
  newPlayer,
}) => {
  const owner = await Entrant.arrive(server, WIDE_NAME);
  for (let club = 0; club < 6; club++) await makeClub(owner, club % 2 ? WIDE_NAME : `Club ${club}`);
  await expect.poll(async () => (await server.admin("clubs")).clubs).toHaveLength(6);
  const [first, second] = [await newPlayer(), await newPlayer()];
  await first.page.addInitScript((saved) => Object.assign(localStorage, saved), {
    "kickabout.token": owner.token,
    "kickabout.name": WIDE_NAME,
  });
  await first.page.goto("/");
  await expect(clubsOf(first)).toHaveCount(3);
  await expectUsable(first, "home with clubs");
  await first.button("Show all 6").click();
  await expect(clubsOf(first)).toHaveCount(6);
  await expectInReach(first, "home with all clubs");

  const code = await showCode(first);
  await expectUsable(first, "a code");
  await second.page.goto("/link");
  await expect(second.button("Show a code")).toBeVisible();
  await expectUsable(second, "the choice of device");
  await enterCode(second, code);
  await expect(second.page.getByRole("dialog")).toContainText(WIDE_NAME);
  await expectUsable(second, "the question");
});

test("the console shows a club's ratings, pages through clubs, and deletes one", async ({
  server,
  newPlayer,
}) => {
  const [bo, cy] = [await Entrant.arrive(server, "Bo"), await Entrant.arrive(server, WIDE_NAME)];
  const room = await makeClub(bo, WIDE_NAME);
  await cy.ask({ type: "JOIN_ROOM", room });
  await loseMatch(bo);
  await expect.poll(() => server.matches()).toHaveLength(1);

  const admin = await newPlayer();
  const { page } = admin;
  const open = (name: string) => page.getByRole("link", { name, exact: true }).click();
  const rows = (name: string) => page.getByRole("table", { name }).locator("tbody tr");
  const filter = async (name: string, text: string) => {
    await page.getByRole("textbox", { name, exact: true }).fill(text);
    await admin.button("Show").click();
  };
  await page.goto("/admin#leaderboard");
  await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await admin.button("Sign in").click();
  await page.getByRole("combobox", { name: "Game" }).selectOption("Football");
  await expect(rows("Leaderboard").last()).toHaveText("2Bo010%");
  await filter("Room", room.toLowerCase());
  await expect(rows("Leaderboard")).toHaveText([/100%3\.4$/, /0%-1\.8$/]);
  await expectUsable(admin, "a club's leaderboard");
  await filter("To", "2020-01-01");
  await expect(page.getByText("No matches count towards this board yet.")).toBeVisible();

  await open("Clubs");
  await expect(rows("Clubs")).toContainText([`${WIDE_NAME}${room}21`]);
  await expectUsable(admin, "the clubs");
  await admin.button("Delete").click();
  await admin.confirm("Cancel");
  expect((await server.admin("clubs")).clubs).toHaveLength(1);
  await admin.button("Delete").press("Enter");
  await admin.confirm("Delete club");
  await expect(page.getByText("There are no clubs.")).toBeVisible();
  await open("Log");
  await expect(rows("Log")).toContainText([`Deleted a club${room}`]);

  for (let club = 0; club < 26; club++)
    await makeClub(await Entrant.arrive(server, "Di"), `Club ${club}`);
  await open("Clubs");
  await expect(rows("Clubs")).toHaveCount(25);
  await admin.button("Next").click();
  await expect(rows("Clubs")).toHaveCount(1);
  await admin.button("Previous").click();
  await expect(rows("Clubs")).toHaveCount(25);
});
