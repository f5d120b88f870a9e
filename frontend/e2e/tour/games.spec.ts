import { decode, encode } from "@msgpack/msgpack";
import { expect, test } from "../support/fixtures";
import { Entrant } from "../support/played-event";
import { tour } from "../support/tour";

const ADA = "Αλεξάνδρα Παπαδοπούλου-Μαυρίδου".padEnd(32, "υ");
const BO = "Всеволод Константинопольский-Щукин".slice(0, 32);

test.use({ framesPerSecond: 2 });

/** Most calls of a realtime game pass in a moment, so `window.pose` is laid over each picture. */
function posePictures() {
  const parse = JSON.parse;
  JSON.parse = (...given) => {
    const parsed = parse(...given);
    if (parsed?.buffer_tick === undefined) return parsed;
    return { ...parsed, ...window.pose, view: { ...parsed.view, ...window.pose?.view } };
  };
}

/** Ada's page, which goes from game to game in the room of Bo, who has no page. */
async function meet({ server, visitor, said, press, see }) {
  const bo = await Entrant.arrive(server, BO, { type: "CREATE_ROOM", game: "football" });
  const ada = await visitor({ reducedMotion: "reduce" });
  const { page } = ada;
  await page.addInitScript((name) => {
    localStorage.setItem("kickabout.name", name);
    localStorage.setItem("kickabout.name_asked", "1");
  }, ADA);
  await page.addInitScript(posePictures);
  let resend: (changes: object) => void;
  await page.routeWebSocket(/\/ws/, (socket) => {
    socket.connectToServer().onMessage((data: Buffer) => {
      socket.send(data);
      const message = decode(data);
      if (message.type !== "VIEW") return;
      resend = ({ view, ...rest }) =>
        socket.send(
          Buffer.from(encode({ ...message, ...rest, view: { ...message.view, ...view } })),
        );
    });
  });
  await page.goto(`/r/${bo.heard.ROOM.room}`);
  await expect.poll(() => bo.heard.ROOM.members.length).toBe(2);

  const start = async (game: string, options = {}, seats = 2) => {
    if (bo.heard.ROOM.match) await bo.ask({ type: "END_MATCH" });
    await expect.poll(() => bo.heard.ROOM.match, { intervals: [50] }).toBeNull();
    for (const { player } of bo.heard.ROOM.members.filter(({ bot }) => bot))
      await bo.ask({ type: "REMOVE_MEMBER", player });
    await page.evaluate("window.pose = undefined");
    await bo.ask({ type: "SET_GAME", game });
    await bo.ask({ type: "SET_OPTIONS", options });
    for (let seat = 2; seat < seats; seat++) await bo.ask({ type: "ADD_BOT", level: "easy" });
    await bo.ask({ type: "START" });
  };
  const shows = (id: string) => expect(page.getByText(said(id)).first()).toBeVisible();
  return {
    bo,
    page,
    start,
    shows,
    press: (id: string) => press(ada, id),
    look: (screen: string) => see(ada, `game-${screen}`),
    /** Sends the last view of a turn game again, with changes that a deal seldom brings. */
    resend: (changes: object) => resend(changes),
    /** Holds a realtime game's view as given, and looks once `part` shows. */
    async pose(screen: string, part: string, view: object, rest = {}) {
      await page.evaluate((pose) => Object.assign(window, { pose }), { view, ...rest });
      await expect(page.locator(part).first()).toBeVisible();
      await see(ada, `game-${screen}`);
    },
  };
}

tour("turn games", async (guide) => {
  const { bo, page, start, shows, press, look, resend } = await meet(guide);
  const turn = () => bo.heard.VIEW;
  const boActs = (action) => bo.ask({ type: "ACTION", turn: turn().turn, action });

  await start("football", { turn_seconds: 300 });
  await shows("turn-of");
  await look("football-waiting");
  await boActs({ to: [0, 1] });
  await shows("turn-yours");
  await look("football");
  await press("how-to-play");
  await look("how-to-play");
  await press("how-to-play-close");
  await press("panel-menu");
  await page.getByRole("tab", { name: guide.said("tab-controls") }).click();
  await page.locator(".key-list button").first().click();
  await shows("keys-press");
  await look("keys");
  await press("panel-menu");

  await start("banter", { rounds: 2, turn_seconds: 300 }, 16);
  await press("banter-idea");
  const idea = await page
    .getByRole("textbox", { name: guide.said("banter-your-answer") })
    .inputValue();
  await look("banter-answer");
  await press("banter-answer");
  await boActs({ kind: "answer", text: "Ж".repeat(30) });
  await shows("banter-yours");
  await expect(page.locator(".ballot li").last()).toContainText(idea);
  // The others get the idea in the rules' own words, whatever Ada's language.
  await expect
    .poll(() => turn().view.answers.filter((text) => /^[ -~]+$/.test(text)))
    .toHaveLength(15);
  await look("banter-vote");
  await page.locator(".ballot button").first().click();
  await boActs({ kind: "pass" });
  await expect(page.locator(".reveal li")).toHaveCount(16);
  await look("banter-reveal");

  await start("cards", { turn_seconds: 300 }, 6);
  await shows("cards-follow");
  await look("cards");
  const hand = ["JC", "QD", "KS", "AH", "8H"];
  const legal = [{ kind: "play", card: "8H", suit: "C" }, { kind: "draw" }, { kind: "pass" }];
  const last = { seat: 0, kind: "play" };
  resend({
    to_move: 1,
    waiting: [1],
    legal,
    timed_out: true,
    view: { hand, top: "8D", drawn: true, last },
  });
  await shows("cards-new");
  await look("cards-turn");
  await page.locator('[data-card="8H"]').press("Enter");
  await shows("cards-name-suit");
  await look("cards-suit");
  const result = { winner: 0, points: 188, left: [0, 50, 61, 22, 25, 30], out_with: [12, "H"] };
  resend({ view: { round: 2, last_round: result, scores: [88, 1, 2, 3, 11, 0], top: "QH", last } });
  await shows("cards-total");
  await look("cards-summary");
});

tour("realtime games", async (guide) => {
  const { bo, page, start, look, pose } = await meet(guide);
  const countdown = { phase: "countdown", timer: 150 };

  await start("volleyball", { points: 21 });
  await pose("volleyball-countdown", ".count", countdown);
  await pose("volleyball-serve", ".hint:not(.keys)", { phase: "serve", server: 1 });
  await pose("volleyball-point", ".point", { phase: "point", server: 0 });
  await pose("resuming", ".court .dialog", {}, { hold: { kind: "resuming", seconds: 3 } });

  await start("futsal", { team_size: 6, goals: 10, minutes: 10 }, 12);
  await pose("futsal-countdown", ".count", countdown);
  await pose("futsal-golden", ".call.golden", {
    phase: "kick_off",
    golden: true,
    clock: 18_000,
    kicking_off: 0,
  });
  await pose("futsal-goal", ".shout", { phase: "goal", scorer: 0, kicking_off: 0 });

  await start("bomber", { rounds: 5, arena: "large" }, 64);
  const alive = Array(64).fill(true);
  await pose("bomber-countdown", ".count", { ...countdown, alive });
  await pose("bomber-walls", ".warning", {
    phase: "play",
    timer: 0,
    walled: 0,
    alive: alive.with(1, false),
    focus: 1,
  });
  await pose("bomber-verdict", ".verdict", { phase: "round_over", round_winner: 0, alive });

  await start("bomber", { rounds: 5, arena: "classic", teams: 4 }, 4);
  await pose("bomber-teams", ".teams", { phase: "round_over", round_winner: 0 });
  await bo.ask({ type: "SET_HOST", player: bo.heard.ROOM.members[1].player });
  await page.keyboard.press("F12");
  await pose("overlay", ".debug .switches", { phase: "play" });
  await page.locator(".added-part input").last().focus();
  await look("overlay-foot");
});
