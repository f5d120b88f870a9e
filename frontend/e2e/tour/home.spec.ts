import { fileURLToPath } from "node:url";
import { languagesOf } from "../../catalogues.js";
import { sendCrowd } from "../support/crowd";
import { expect, test } from "../support/fixtures";
import { Entrant, PlayedEvent } from "../support/played-event";
import { tour } from "../support/tour";

test.use({ framesPerSecond: 2 });

const PHONE = { width: 320, height: 500 };
/** With two digits, as long as a name can be. */
const NAME = "Александра Константинопольска";
const nameOf = (number: number) => `${NAME} ${70 + number}`;

const create = (game: string) => ({ type: "CREATE_ROOM", game });
const heading = ({ page }, name: RegExp) =>
  expect(page.getByRole("heading", { name })).toBeVisible();

test("on the smallest phone, in any language, a match and the languages are one tap away", async ({
  newPlayer,
}) => {
  const { page } = await newPlayer({ viewport: PHONE, hasTouch: true });
  const play = page.locator(".game-card .primary").first();
  for (const language of languagesOf(fileURLToPath(new URL("../..", import.meta.url)))) {
    await page.goto(`/?lang=${language}`);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(play, language).toBeInViewport({ ratio: 1 });
    await expect(page.locator("select.language"), language).toBeInViewport({ ratio: 1 });
  }
  const title = page.locator("h1 bdi");
  const oneLine = await title.evaluate((name) =>
    Number.parseFloat(getComputedStyle(name).fontSize),
  );
  expect((await title.boundingBox()).height).toBeLessThan(2 * oneLine);
  await play.tap();
  await expect(page.locator(".stage")).toBeVisible();
});

tour(
  "home, a replay, and the way to another device",
  async ({ visitor, said, press, see, server }) => {
    const event = await PlayedEvent.start(
      server,
      [0, 1].map(nameOf),
      { format: "knockout" },
      { game: "cards" },
    );
    await event.play();
    await event.host.ask({ type: "MAKE_CLUB", title: nameOf(2) });
    const locked = await Entrant.arrive(server, nameOf(3), create("cards"), {
      type: "SET_LOCKED",
      locked: true,
    });
    for (const game of ["football", "football", "futsal", "cards", "bomber"])
      await Entrant.arrive(server, nameOf(4), create(game), { type: "SET_OPEN", open: true });

    const [ada, bo] = [await visitor(), await visitor()];
    await bo.page.goto("/");
    await heading(bo, said("listing-title"));
    await see(bo, "home");
    await bo.page.getByLabel(said("home-have-code")).fill("?");
    await press(bo, "home-join");
    await expect(bo.page.locator(".notice")).toHaveText(said("home-bad-code"));
    await see(bo, "home-bad-code");
    for (const [path, why] of [
      ["/r/AAAAAA", "unknown_room"],
      ["/play/nothing", "unknown_game"],
      [`/r/${locked.heard.ROOM.room}`, "room_locked"],
    ]) {
      await bo.page.goto(path);
      await heading(bo, said(`shut-out-${why}`));
      await see(bo, `home-${why}`);
    }

    await ada.page.addInitScript(
      (token) => localStorage.setItem("kickabout.token", token),
      event.host.token,
    );
    await ada.page.goto(`/r/${event.room}`);
    await expect(ada.page.getByLabel(said("rename-label"))).toBeVisible();
    await server.act("POST", "announcements", { text: "Σε λίγο κλείνουμε." });
    await ada.page.goto("/");
    for (const id of ["home-clubs", "recent-title", "listing-title"]) await heading(ada, said(id));
    await expect(ada.page.getByRole("region", { name: said("way-back-label") })).toBeVisible();
    await expect(ada.page.getByRole("alert", { name: said("announcement-label") })).toBeVisible();
    await see(ada, "home-regular");
    const recent = ada.page.getByRole("list", { name: said("recent-title") }).getByRole("link");
    await ada.page.setViewportSize(PHONE);
    await ada.page.locator("footer").scrollIntoViewIfNeeded();
    await see(ada, "home-foot");

    await recent.click();
    await expect(ada.page.getByLabel(said("replay-whose"))).toBeVisible();
    await see(ada, "replay");

    await ada.page.goto("/link");
    await heading(ada, said("devices-first"));
    await see(ada, "devices");
    await press(ada, "devices-show");
    const code = await ada.page.locator(".digits").textContent();
    await see(ada, "devices-code");
    await bo.page.goto("/link/1");
    await expect(bo.page.getByRole("alert")).toHaveText(said("devices-bad-code"));
    await see(bo, "devices-bad-code");
    await bo.page.getByLabel(said("devices-code-label")).fill(code);
    await press(bo, "devices-continue");
    await heading(bo, said("devices-question"));
    await see(bo, "devices-question");

    await bo.page.route("/api/replays/*", (route) => route.fulfill({ body: "" }));
    await bo.page.goto("/replay/any");
    await heading(bo, said("replay-unreachable"));
    await see(bo, "replay-unreachable");
  },
);

tour("a shared screen, a controller and a couch", async ({ visitor, said, press, see, server }) => {
  const host = await Entrant.arrive(server, nameOf(0), create("futsal"));
  const { room } = host.heard.ROOM;
  const [tv, ada] = [await visitor(), await visitor({ viewport: PHONE })];
  await ada.page.addInitScript((name) => {
    localStorage.setItem("kickabout.name", name);
    localStorage.setItem("kickabout.name_asked", "yes");
  }, nameOf(1));

  await ada.page.goto(`/r/${room}`);
  await press(ada, "lobby-couch-add");
  await expect(ada.page.locator(".couch-name bdi")).toHaveCount(2);
  await ada.page.getByLabel(said("couch-name-of")).fill(`${nameOf(2)}0`);
  await ada.page.keyboard.press("Enter");
  await expect(ada.page.locator(".notice")).toHaveText(said("refusal-name_too_long"));
  await ada.page.getByLabel(said("couch-name-of")).scrollIntoViewIfNeeded();
  await see(ada, "couch");
  await press(ada, "couch-remove-player");
  await expect(ada.page.getByLabel(said("couch-name-of"))).toBeHidden();

  await ada.page.goto(`/pad/${room}`);
  await ada.page.getByText(said("members-players")).first().click();
  await see(ada, "pad");
  for (const type of ["ADD_BOT", "ADD_BOT", "START"]) await host.ask({ type });
  await expect(ada.page.getByRole("list", { name: said("stage-score") })).toBeVisible();
  await see(ada, "pad-match");
  await tv.page.goto(`/tv/${room}`);
  await expect(tv.page.locator(".tv .stage")).toBeVisible();
  await host.ask({ type: "END_MATCH" });
  await expect(ada.page.getByText(said("bar-leave"))).toBeVisible();
  await see(ada, "pad-result");
  await ada.page.close();

  await sendCrowd(server, room, 62, NAME);
  await expect(tv.page.locator(".groups li")).toHaveCount(64);
  await see(tv, "tv");

  const names = [0, 1, 2, 3].map(nameOf);
  const event = await PlayedEvent.start(server, names, { format: "knockout" });
  await tv.page.goto(`/tv/${event.room}`);
  await expect(tv.page.locator(".at-table .turn-board")).toBeVisible();
  await see(tv, "tv-table");
  await event.play();
  await expect(tv.page.getByRole("region", { name: said("tv-join") })).toBeVisible();
  await see(tv, "tv-after-event");
});
