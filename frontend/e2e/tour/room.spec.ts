import { frame, openSocket } from "../support/crowd";
import { expect, test } from "../support/fixtures";
import { Entrant } from "../support/played-event";
import { tour } from "../support/tour";

const ADA = "Αλεξάνδρα Παπαδοπούλου-Μαυρίδου".padEnd(32, "υ");
const BO = "Всеволод Константинопольский-Щукин".slice(0, 32);
const CY = "Ж".repeat(32);

test.use({ framesPerSecond: 2 });

/** Ada, with the guide's steps bound to her page. */
async function follow({ visitor, said, press, see }, path: string) {
  const ada = await visitor({ reducedMotion: "reduce" });
  const { page } = ada;
  await page.goto(path);
  const shows = (id: string) => expect(page.getByText(said(id)).first()).toBeVisible();
  const look = (screen: string) => see(ada, `room-${screen}`);
  return {
    page,
    shows,
    look,
    press: (id: string) => press(ada, id),
    openTab: (id: string) => page.getByRole("tab", { name: said(id) }).click(),
    async rename() {
      await page.locator("#own-name").fill(ADA);
      await press(ada, "rename-save");
      await expect(page.locator("#own-name")).toBeHidden();
    },
    /** Opens a dialog, looks, and closes it. */
    async peek(id: string, screen: string, role = "button", part = "button") {
      await page
        .getByRole(role, { name: said(id) })
        .first()
        .click();
      await expect(page.getByRole("dialog").locator(part).last()).toBeVisible();
      await look(screen);
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toBeHidden();
    },
  };
}

tour("a room, from an invite to a result", async (guide) => {
  const { server } = guide;
  const bo = await Entrant.arrive(server, BO, { type: "CREATE_ROOM", game: "football" });
  const { room, netcode } = bo.heard.ROOM;
  const { page, shows, look, press, openTab, rename, peek } = await follow(guide, `/r/${room}`);
  await shows("start-ask");
  await look("invited");
  await rename();
  const adaId = bo.heard.ROOM.members[1].player;
  await bo.ask({ type: "SET_NETCODE", netcode: { ...netcode, prediction: false } });
  await shows("flip-changes");
  await openTab("tab-advanced");
  await shows("links-measuring");
  await look("advanced");
  await openTab("tab-match");
  await bo.ask({ type: "SET_FORMAT", format: "round_robin" });
  await press("place-sit-out");
  await shows("members-not-entering");
  await look("entrants");
  await bo.ask({ type: "SET_FORMAT", format: "single" });
  await press("place-sit");
  await shows("place-stand");

  await bo.ask({ type: "SET_HOST", player: adaId });
  const cy = await Entrant.arrive(server, CY, { type: "JOIN_ROOM", room });
  // It is refused, and passed on to the host.
  cy.send({ type: "START" });
  await shows("asked-answer");
  await look("asked");
  await press("asked-answer");
  await peek("invite-qr", "qr", "button", ".qr");
  await peek("screens-tv", "tv", "link");
  await peek("screens-pad", "pad", "link", ".qr");
  await peek("member-label-make-host", "make-host");
  await press("listing-on");
  await press("lock-on");
  await shows("listing-locked");
  await look("locked");

  await bo.ask({ type: "CHAT", text: "Привет всем! Кто играет следующим, я или ты?" });
  await cy.ask({ type: "CHAT", text: "مرحبا بالجميع! من يلعب بعد هذه المباراة، أنا أم أنت؟" });
  await page.locator(".chat input").fill("λ".repeat(503));
  await press("chat-react");
  await shows("chat-too-long");
  await look("chat");
  await page.locator(".chat input").clear();
  await press("chat-react");

  await press("lobby-start");
  await expect(page.locator(".turn-board[data-turn]")).toBeVisible();
  await press("panel-menu");
  await look("menu");
  await peek("member-resign", "resign");
  await peek("panel-end-match", "end-match");
  await peek("member-label-remove", "remove");
  await openTab("tab-controls");
  await shows("panel-as-pad");
  await look("menu-controls");
  await press("panel-close");
  await peek("bar-leave", "leave");
  await bo.ask({ type: "RESIGN" });
  await shows("result-replay");
  await look("result");
  await press("panel-menu");
  await press("place-stand");
  await press("panel-close");
  await shows("place-watching");
  await look("watching");
});

tour("a club with teams, and a full room", async (guide) => {
  const { server, said } = guide;
  const bo = await Entrant.arrive(server, BO, { type: "CREATE_ROOM", game: "futsal" });
  const { room } = bo.heard.ROOM;
  const { page, shows, look, press, rename, peek } = await follow(guide, `/r/${room}`);
  await rename();
  await bo.ask({ type: "SET_HOST", player: bo.heard.ROOM.members[1].player });
  await press("lobby-make-club");
  await page.getByLabel(said("club-title-field")).fill(CY);
  await press("club-make-submit");
  await shows("teams-balance");
  await look("teams");
  await peek("lobby-club-settings", "club-sheet", "button", "[role=tab]");
  await press("seats-fill");
  await peek("teams-move-who", "move");
  await press("member-label-remove");
  await page.getByRole("dialog").getByRole("button").last().click();
  await shows("removed-readmit");

  await page.getByRole("radio", { name: said("bomber-title") }).click();
  await page.getByRole("combobox", { name: said("bomber-arena") }).selectOption("large");
  await expect(page.getByText(said("seats-free", { count: 61 }))).toBeVisible();
  for (let person = 10; person < 60; person++) {
    const socket = (await openSocket(server)).resume();
    socket.write(frame({ type: "HELLO", name: `${BO.slice(0, 30)}${person}` }));
    socket.write(frame({ type: "JOIN_ROOM", room }));
  }
  await expect(page.getByText(said("seats-free", { count: 11 }))).toBeVisible();
  await press("seats-fill");
  await expect(page.getByText(said("bots-total", { count: 13 }))).toBeVisible();
  await page.getByText(said("removed-readmit")).scrollIntoViewIfNeeded();
  await look("full");
  await press("lobby-start");
  await press("panel-menu");
  await look("full-menu");
  await press("panel-end-match");
  await page.getByRole("dialog").getByRole("button").last().click();
  await shows("result-replay");
  await look("full-result");
});

tour("quick play, a pause and a lost server", async (guide) => {
  const { server } = guide;
  const { page, shows, look, press, rename } = await follow(guide, "/");
  await page
    .getByRole("region", { name: guide.said("football-title") })
    .locator(".quick")
    .click();
  await shows("meet-looking");
  await look("looking");
  await rename();
  await press("meet-play-bot");
  await press("pause-button");
  await shows("pause-resume");
  await look("paused");
  await press("pause-resume");
  const bo = await Entrant.arrive(server, BO, { type: "QUICK_PLAY", game: "football" });
  await shows("meet-switch");
  await look("challenged");
  await press("meet-switch");
  await expect.poll(() => bo.heard.ROOM.match?.players.every(({ bot }) => !bot)).toBe(true);
  await bo.ask({ type: "RESIGN" });
  await press("result-lobby");
  await server.stop("SIGKILL");
  await shows("banner-loss-dropped");
  await page.locator(".chat input").fill("λ");
  await press("chat-send");
  await expect(page.getByText(guide.said("chat-waiting", { count: 1 }))).toBeVisible();
  await look("offline");
});
