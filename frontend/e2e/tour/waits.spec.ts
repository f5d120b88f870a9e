// The screens of waiting: for a player, for the server, and for an event's next match.

import { encode } from "@msgpack/msgpack";
import { expect, test } from "../support/fixtures";
import { Entrant, PlayedEvent } from "../support/played-event";
import { LOOPBACK } from "../support/relay";
import { tour } from "../support/tour";

const nameOf = (number: number) => `Александра Константинопольска ${70 + number}`;

test.use({ framesPerSecond: 2 });

/** Ada, who has a name already. */
async function arrive({ visitor, said, press, see }, options = {}) {
  const ada = await visitor({ reducedMotion: "reduce", ...options });
  const { page } = ada;
  await page.addInitScript((name) => {
    localStorage.setItem("kickabout.name", name);
    localStorage.setItem("kickabout.name_asked", "1");
  }, nameOf(0));
  return {
    page,
    press: (id: string) => press(ada, id),
    /** Once the message shows. */
    async look(id: string, values = {}) {
      const sign = page.getByText(said(id, values)).first();
      await expect(sign).toBeVisible();
      await see(ada, `wait-${id}`, sign);
    },
  };
}

tour("a match waits for a player, and for the server", async (guide) => {
  const { server } = guide;
  const { page, press, look } = await arrive(guide);
  let toPage = null;
  await page.routeWebSocket(/\/ws/, (socket) => {
    socket.connectToServer();
    toPage ??= socket;
  });
  const bo = await Entrant.arrive(server, nameOf(1), { type: "CREATE_ROOM", game: "bomber" });
  const { room } = bo.heard.ROOM;
  await page.goto(`/r/${room}`);
  await press("lobby-couch-add");
  await expect.poll(() => bo.heard.ROOM.members.length).toBe(3);
  await bo.ask({ type: "START" });
  await bo.ask({ type: "SET_HOST", player: bo.heard.ROOM.members[1].player });
  await expect(page.getByRole("list", { name: guide.said("couch-whose-keys") })).toBeVisible();
  toPage.send(Buffer.from(encode({ type: "NOTICE", kind: "idle" })));
  await look("banner-idle");

  await Entrant.arrive(server, nameOf(2), { type: "JOIN_ROOM", room, spectate: true });
  bo.hangUp();
  await press("panel-menu");
  await press("member-label-give-seat");
  await look("ask-seat-cost");
  await press("common-cancel");
  await press("panel-end-match");
  await page.getByRole("dialog").getByRole("button").last().click();
  await press("result-lobby");

  await server.stop();
  await look("banner-loss-restart");
  await page.route("/", (route) =>
    route.fulfill({ body: '<script type="module" src="/assets/index-newer.js"></script>' }),
  );
  // A draft holds the reload back.
  await page.locator(".chat input").fill("λ");
  await server.start();
  await look("update-text");
});

tour("a duel is held, and a shared screen is paused", async (guide) => {
  const { server } = guide;
  const { page, look } = await arrive(guide);
  const create = { type: "CREATE_ROOM", game: "volleyball" };
  const bo = await Entrant.arrive(server, nameOf(1), create, { type: "ADD_BOT" });
  await page.goto(`/tv/${bo.heard.ROOM.room}`);
  await bo.ask({ type: "START" });
  await bo.ask({ type: "SET_PAUSED", paused: true });
  await look("pause-title");

  const cy = await Entrant.arrive(server, nameOf(2), create);
  let letThrough = () => {};
  const allowed = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route("/assets/result-*.js", (route) => allowed.then(() => route.continue()));
  await page.goto(`/r/${cy.heard.ROOM.room}`);
  await expect.poll(() => cy.heard.ROOM.members.length).toBe(2);
  await cy.ask({ type: "START" });
  await look("part-loading", { name: "game" });
  letThrough();
  await expect(page.locator(".stage canvas")).toBeVisible();
  server.freeze();
  await look("banner-waiting");
  server.thaw();
  cy.hangUp();
  await look("hold-waiting");
});

tour("an arena of teams, with a break between matches", async (guide) => {
  const { page, press, look } = await arrive(guide);
  const names = [1, 2, 3].map(nameOf);
  const event = await PlayedEvent.start(guide.server, names, { format: "arena" });
  await event.end();
  await page.goto(`/r/${event.room}`);
  await expect.poll(() => event.host.heard.ROOM.members.length).toBe(4);
  await event.host.ask({ type: "SET_GAME", game: "volleyball" });
  await event.host.ask({ type: "SET_OPTIONS", options: { team_size: 2, points: 21 } });
  await event.host.ask({ type: "SET_FORMAT", format: "round_robin" });
  await look("teams-undrawn");
  await event.host.ask({ type: "SET_FORMAT", format: "arena", break_seconds: 60 });
  await event.next(() => event.host.ask({ type: "START" }));
  await press("panel-menu");
  await look("hall-time-left");
  await press("member-resign");
  await look("ask-resign-team");
  await press("common-cancel");
  for (const entrant of event.entrants) entrant.send({ type: "RESIGN" });
  await look("next-starts-in");
  await press("standings-title");
  await look("tables-none");
});

test.describe(() => {
  const signIn = { "--user-header": "Remote-User", "--who-creates": "signed-in" };
  test.use({ serverFlags: { ...signIn, "--trusted-proxy": LOOPBACK } });

  tour("a site with a sign-in, a stranger, and no server", async (guide) => {
    const guest = await arrive(guide);
    await guest.page.goto("/");
    await guest.press("home-make-room");
    await guest.look("shut-out-sign_in_to_create");

    const signedIn = (user: string) => ({ extraHTTPHeaders: { "Remote-User": user } });
    const [ada, bo] = [
      await arrive(guide, signedIn("1001")),
      await arrive(guide, signedIn("1002")),
    ];
    await ada.page.goto("/");
    await ada.look("home-signed-in");
    await ada.page.locator(".quick").first().click();
    await bo.page.goto("/");
    await bo.page.locator(".quick:has(.awaiting)").click();
    await ada.look("meet-countdown");

    await guest.page.goto("/");
    await expect(guest.page.locator(".quick").first()).toBeVisible();
    await guide.server.stop();
    await guest.press("home-make-room");
    await guest.look("outside-unreachable");
  });
});
