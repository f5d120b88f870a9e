// A club from inside its room: making it, its standings, and what its owners can do.

import { audit } from "./support/axe";
import { duel, expect, test } from "./support/fixtures";
import { PlayedEvent } from "./support/played-event";
import type { Player } from "./support/player";
import { expectInReach, expectUsable } from "./support/reach";
import { Rivals } from "./support/rivals";

const TITLE = "Friday <b>league</b>";
/** No match is played while a club posts here, so nothing is sent. */
const HOOKS = "http://127.0.0.1/hooks";

test.use({ framesPerSecond: 10 });

const headOf = ({ page }: Player) => page.getByRole("region", { name: "Club", exact: true });
const sheetOf = ({ page }: Player) => page.getByRole("dialog").first();
const rowsOf = ({ page }: Player, name = "Club standings") =>
  page.getByRole("table", { name }).locator("tbody tr");
const cellsOf = (player: Player, row: number) => rowsOf(player).nth(row).locator("th, td");

async function makeClub(host: Player) {
  await host.button("Make a club").click();
  await host.page.getByLabel("Title").fill(TITLE);
  await host.button("Make the club").click();
  await expect(host.page.getByText("This room is now a club.")).toBeInViewport();
  await expect(headOf(host)).toContainText(TITLE);
}

/** Answers the question that lies over the sheet. */
function agree({ page }: Player, name: string) {
  return page.getByRole("dialog").last().getByRole("button", { name, exact: true }).click();
}

test("a club is made and played in, starts a new season, and is deleted", async ({ newPlayer }) => {
  const { ada, bo } = await duel(newPlayer, undefined, "Football");
  await expect(bo.button("Make a club")).toBeHidden();
  await expect(ada.button("List as open")).toBeVisible();
  await ada.button("Make a club").click();
  await ada.button("Make the club").click();
  await expect(ada.page.getByLabel("Title")).toHaveAccessibleDescription(/1 to 60 characters/);
  await expectUsable(ada, "making a club");
  await ada.button("Close").click();
  await makeClub(ada);
  await expect(bo.page).toHaveTitle(`Football · ${TITLE} · Season 1 · Kickabout`);
  await expect(bo.seats).toContainText("host · owner");
  await expect(bo.button("Club settings")).toBeHidden();
  await expect(ada.button("List as open")).toBeHidden();
  await expectUsable(ada, "a club's lobby");

  await bo.button("Club standings").click();
  await expect(sheetOf(bo)).toContainText("No rated matches of Football in season 1");
  await expectUsable(bo, "empty standings");
  await ada.button("Start").click();
  await expect(sheetOf(bo)).toBeHidden();

  let letThrough: () => void;
  const held = new Promise<void>((resolve) => (letThrough = resolve));
  await bo.page.route("**/changes/*", (route) => held.then(() => route.continue()));
  await ada.button("Menu").click();
  await ada.button("Club standings").click();
  await expect(sheetOf(ada)).toContainText("No rated matches");
  await bo.resign();
  await expect(cellsOf(ada, 0)).toHaveText(["1", "Ada you", "3.4?", "1", "1", "0", "0", "W"]);
  await expect(cellsOf(ada, 1)).toHaveText(["2", "Bo", "−1.8?", "1", "0", "0", "1", "L"]);

  await expect(bo.result.getByRole("link")).toBeAttached();
  const before = await bo.button("Lobby").boundingBox();
  await expect(bo.list("Rating changes")).toBeHidden();
  letThrough();
  await expect(bo.list("Rating changes")).toHaveText(/Ada \+3\.4.*You −1\.8/);
  expect(await bo.button("Lobby").boundingBox()).toEqual(before);
  await expectUsable(bo, "a rated result");
  await expectUsable(ada, "standings of two");

  await ada.button("Bo").click();
  await expect(ada.page.getByRole("img", { name: "From 0.0 to −1.8 in 1 match." })).toBeVisible();
  await expect(rowsOf(ada, "Head to head").locator("th, td")).toHaveText(["Ada", "0", "0", "1"]);
  await ada.button("Back").press("Enter");
  await expect(ada.button("Bo")).toBeFocused();

  await ada.openTab("Settings");
  await ada.page.getByLabel("Title").fill("Mondays");
  await ada.confirm("Rename");
  await ada.button("New season").click();
  await agree(ada, "Start season 2");
  await expect(bo.page).toHaveTitle("Football · Mondays · Season 2 · Kickabout");
  await ada.openTab("Standings");
  await expect(sheetOf(ada)).toContainText("No rated matches of Football in season 2");
  await sheetOf(ada).getByLabel("Season").selectOption("1");
  await expect(rowsOf(ada)).toHaveCount(2);

  await ada.openTab("Settings");
  await ada.button("Delete club").click();
  await agree(ada, "Delete for good");
  for (const { page } of [ada, bo])
    await expect(page.getByRole("heading", { name: "This club has been deleted" })).toBeVisible();
});

test.describe("where webhooks are allowed", () => {
  test.use({ serverFlags: { "--webhook-allow": HOOKS, "--public-url": "http://127.0.0.1" } });

  test("owners bar, readmit, share the club and set its webhook", async ({ newPlayer }) => {
    const { ada, bo, link } = await duel(newPlayer, undefined, "Football");
    await makeClub(ada);
    await bo.button("Leave").click();
    await ada.button("Club settings").click();
    const url = ada.page.getByLabel("Webhook URL");
    await url.fill("http://127.0.0.1/elsewhere");
    await url.press("Enter");
    await expect(url).toHaveAccessibleDescription(`The webhook's URL must lie under ${HOOKS}.`);
    await expectUsable(ada, "a club's settings");
    await url.fill(`${HOOKS}/1`);
    await ada.page.getByLabel("Webhook format").selectOption("Slack");
    await ada.button("Save").click();
    await expect(url).toHaveAccessibleDescription("Saved.");

    await ada.openTab("Members");
    const row = ada.list("Members").getByRole("listitem").filter({ hasText: "Bo" });
    await expect(row).toContainText("not here");
    await ada.button("Bar: Bo").click();
    await agree(ada, "Bar");
    await expect(row).toContainText("barred");
    await expect(row.locator(".member-buttons")).toBeFocused();
    await bo.page.goto(link);
    await expect(bo.page.getByText("In a club, only an owner can.")).toBeVisible();
    await row.getByRole("button", { name: "Let back in" }).click();
    await expect(row).not.toContainText("barred");
    await bo.button("Try again").click();
    await expect(ada.seats).toContainText("Bo");

    await ada.button("Make owner: Bo").click();
    await agree(ada, "Make owner");
    await bo.button("Club settings").click();
    await expect(bo.page.getByLabel("Webhook URL")).toHaveValue(`${HOOKS}/1`);
    await expect(bo.page.getByLabel("Webhook format")).toHaveValue("slack");
    await bo.button("Stop posting").click();
    await expect(bo.page.getByLabel("Webhook URL")).toHaveValue("");
    await ada.button("Drop as owner: Bo").click();
    await expect(bo.page.getByLabel("Webhook URL")).toBeHidden();
    await expect(bo.page.getByRole("tab", { name: "Settings" })).toBeHidden();

    // The last to leave is asked nothing, since the link goes on working.
    await bo.button("Close").click();
    await bo.button("Leave").click();
    await ada.button("Close").click();
    await expect(ada.seats).not.toContainText("Bo");
    await ada.button("Leave").click();
    await expect(ada.homeButton("Football", "Make a room")).toBeVisible();
  });
});

test("a host who is no owner can remove a member, but no more", async ({ server, newPlayer }) => {
  const { ada, bo, link } = await duel(newPlayer, undefined, "Football");
  await makeClub(ada);
  await new Rivals(server, link).join("Cy");
  await ada.button("Make host: Bo").click();
  await ada.confirm("Make host");
  await bo.button("Remove Cy").click();
  await expect(sheetOf(bo)).toContainText("until an owner lets them back in");
  await bo.confirm("Remove");
  await expect(bo.list("Removed")).toContainText("Cy");
  await expect(bo.button("Remove Ada")).toBeHidden();
  await expect(bo.button("Let back in: Cy")).toBeHidden();
  await ada.button("Let back in: Cy").click();
  await expect(bo.list("Removed")).toBeHidden();
});

test("a match of an event shows its rating changes", async ({ server, newPlayer }) => {
  const ada = await newPlayer();
  const rivals = new Rivals(server, await ada.makeRoom("Volleyball"));
  await ada.rename("Ada");
  await makeClub(ada);
  await rivals.join(...["W", "M", "B"].map((letter) => letter.repeat(32)));
  await ada.button("Knockout").click();
  await ada.button("Start the knockout").click();
  await rivals.resign(await rivals.opponentOf("Ada"));
  await expect(ada.list("Rating changes")).toContainText("You +3.4");
  await expectUsable(ada, "a rated result in an event");
});

test("a result of ten lists the rating changes of its best eight", async ({
  server,
  newPlayer,
}) => {
  const ada = await newPlayer();
  const rivals = new Rivals(server, await ada.makeRoom("Bomber"));
  await ada.rename("Ada");
  await makeClub(ada);
  await ada.page.getByLabel("Arena").selectOption("large");
  await expect(ada.seats).toContainText("63 free seats");
  const names = [..."ABCDEFGHJ"].map((letter) => letter.padEnd(32, "W"));
  await rivals.join(...names);
  await ada.button("Start").click();
  await rivals.opponentOf("Ada");
  await Promise.all(names.map((name) => rivals.resign(name)));
  await expect(ada.list("Rating changes").locator("b")).toHaveText(Array(8).fill(/^[+−]\d/));
  await expectUsable(ada, "a rated result of ten");
});

test("thirty members with long names fit every screen", async ({ server, newPlayer }) => {
  const names = Array.from({ length: 30 }, (_, place) =>
    `${place + 10} Wilhelmina Featherstonehaugh`.padEnd(32, "W"),
  );
  const event = await PlayedEvent.start(server, names, { format: "round_robin" });
  await event.host.ask({
    type: "MAKE_CLUB",
    title: "The Wednesday Wanderers ".repeat(3).slice(0, 60),
  });
  // Only matches that begin in a club are rated, but this event is listed too.
  await event.end();
  const earlier = event.path;
  await event.next(() => event.host.ask({ type: "START" }));
  await event.play(90);
  await event.end();
  const ada = await newPlayer();
  await ada.join(`/r/${event.room}`, "Ada");
  await expectInReach(ada, "a large club's lobby");

  await ada.button("Club standings").click();
  await expect(rowsOf(ada)).toHaveCount(30);
  await expectUsable(ada, "standings of thirty");
  await rowsOf(ada).nth(12).click();
  await expect(ada.page.getByRole("img", { name: /^From 0\.0 to .* matches/ })).toBeVisible();
  await expectUsable(ada, "a player's season");
  await ada.openTab("Members");
  await expect(ada.list("Members").getByRole("listitem")).toHaveCount(31);
  await audit(ada.page, "a club's members, to one of them");
  const { player } = event.host.heard.ROOM.members.find(({ name }) => name === "Ada");
  await event.host.ask({ type: "SET_OWNER", player, owner: true });
  await expect(ada.list("Members").getByRole("button", { name: /^Bar/ })).toHaveCount(29);
  await expectUsable(ada, "a club's members");
  await ada.openTab("Events");
  const links = ada.list("Past events").getByRole("link", { name: /Football · Round robin/ });
  await expect(links).toHaveCount(2);
  await expect(links.first()).toHaveAttribute("href", event.path);
  await expect(links.last()).toHaveAttribute("href", earlier);
  await expectUsable(ada, "past events");
});
