import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { encode } from "../net/codec";
import { OVERDUE_MS } from "../net/silence";
import { PING_EVERY_MS } from "../net/socket";
import { t } from "../words/say";
import { interleaved } from "./news";
import { notice as shownNotice } from "./notice";
import { absenceOf, seatState } from "./people";
import { Visit } from "./visit";

const ADA = { player: "ada", name: "Ada", seat: 0, bot: false, connected: true };
const BO = { player: "bo", name: "Bo", seat: 1, bot: false, connected: true };
const ROOM = { type: "ROOM", room: "R", game: "g", host: "ada", members: [ADA, BO], match: null };
const MATCH = { id: "m", players: [ADA, BO], forfeit_in_ms: null, quit: [], stand_ins: [] };

let socket = null;
let stored = {};
let visit: Visit;

const hear = (message) => socket.onmessage({ data: encode(message).buffer });
const notice = (kind, { player, name }) => hear({ type: "NOTICE", kind, player, name });
const say = (id, { player, name }, text) => hear({ type: "CHAT", id, from: player, name, text });
const log = () =>
  interleaved(visit.chat.value, visit.news.value).map((line) =>
    "id" in line
      ? `${line.name}: ${line.text}`
      : `(${t(`news-${line.kind}`, { name: line.name })})`,
  );

beforeEach(() => {
  vi.useFakeTimers();
  stored = {};
  const storage = {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, value) => (stored[key] = value),
    removeItem: (key) => delete stored[key],
  };
  for (const name of ["localStorage", "sessionStorage"]) vi.stubGlobal(name, storage);
  for (const name of ["window", "document"]) vi.stubGlobal(name, new EventTarget());
  vi.stubGlobal("location", { protocol: "http:", host: "localhost" });
  vi.stubGlobal(
    "WebSocket",
    class {
      static OPEN = 1;
      readyState = 1;
      constructor() {
        socket = this;
      }
      send() {}
      close() {}
    },
  );
  visit = new Visit({ kind: "join", room: "R" }, () => ({ realtime: false }), vi.fn());
  socket.onopen();
  hear({ type: "WELCOME", player: "ada", token: "t", name: "Ada" });
  hear(ROOM);
});

afterEach(() => {
  visit.close();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("notices fall among the chat in order, under the name that was chosen since", () => {
  notice("joined", { player: "bo", name: "Brave Otter" });
  hear(ROOM);
  say(0, BO, "hello");
  notice("from_a_newer_server", BO);
  notice("left", BO);
  say(1, ADA, "oh");
  expect(log()).toEqual(["(Bo joined)", "Bo: hello", "(Bo left)", "Ada: oh"]);
});

test("a crowd's notices do not push the talk away", () => {
  say(0, BO, "hello");
  for (let fan = 0; fan < 127; fan++) notice("joined", { player: `${fan}`, name: `Fan ${fan}` });
  expect(log()).toHaveLength(6);
  expect([log()[0], log()[5]]).toEqual(["Bo: hello", "(Fan 126 joined)"]);
});

test("an erased name and its chat go at once, from what a reload keeps too", () => {
  const players = [{ ...ADA, earlier: [{ ...BO, played_pct: 10 }] }, BO];
  hear({ ...ROOM, removed: [BO] });
  hear({ type: "MATCH_OVER", match: "m", game: "g", players, scores: [0, 0], winners: [] });
  hear({ type: "PONG", t: Number.MAX_SAFE_INTEGER, server_time: 0 });
  notice("joined", BO);
  say(0, BO, "GG");
  say(1, ADA, "hello");
  expect(visit.reactions.shown.value).toHaveLength(1);

  notice("erased", { player: "bo" });
  visit.keepResult();
  expect(log()).toEqual(["Ada: hello"]);
  expect(stored["kickabout.last_result"]).toContain("Erased player");
  const held = [visit.room, visit.match, visit.reactions.shown, stored];
  expect(JSON.stringify(held)).not.toContain("Bo");
});

test("someone who is erased forgets their own name, and does not take the server's for it", () => {
  expect(stored["kickabout.name"]).toBe("Ada");
  notice("erased", { player: "ada" });
  expect(stored["kickabout.name"]).toBe("");
  hear({ ...ROOM, members: [{ ...ADA, name: "Erased player" }, BO] });
  expect(stored["kickabout.name"]).toBe("");
});

test("a name that was borrowed for one line stays marked", () => {
  say(0, { player: "bo", name: "Ada" }, "I resign");
  expect([...visit.marks.value.keys()].sort()).toEqual(["ada", "bo"]);
});

test("the warning of idleness ends with its match, and a guest's asking with the host's answer", () => {
  hear({ ...ROOM, match: MATCH });
  notice("idle", {});
  hear({ ...ROOM, match: MATCH });
  expect(visit.warnings.idle.value).toBe(true);
  hear(ROOM);
  expect(visit.warnings.idle.value).toBe(false);

  notice("asked", BO);
  hear(ROOM);
  expect(visit.warnings.asker.value).toBe("bo");
  visit.say("one moment");
  expect(visit.warnings.asker.value).toBeNull();
});

test.each(["resigned", "left", "removed", "absent"])("in a match, %s is called that", (left_by) => {
  hear({ ...ROOM, match: { ...MATCH, players: [ADA, { ...BO, left_by }], quit: [1] } });
  expect(seatState(visit.room.value, 1, BO)).toBe(left_by);
});

test("someone long away is gone", () => {
  const states = [false, true].map((gone) => absenceOf({ ...BO, connected: false, gone }));
  expect(states).toEqual(["away", "gone"]);
});

test("a stalled server is waited for, and its old round trip is dropped", () => {
  const { silence, rttMs } = visit.link;
  hear({ type: "PONG", t: performance.now() - 20, server_time: 0 });
  vi.advanceTimersByTime(PING_EVERY_MS + OVERDUE_MS - 1);
  expect([silence.lasting.value, rttMs.value]).toEqual([false, 20]);
  vi.advanceTimersByTime(1);
  expect(silence.lasting.value).toBe(true);
  hear(ROOM);
  expect([silence.lasting.value, rttMs.value]).toEqual([false, null]);
});

const EVENT = { type: "EVENT", id: "e", state: "running", standings: [ADA, BO], ends_in_ms: null };
const IN_EVENT = { ...ROOM, event: "e" };

test("a watcher goes from table to table, and back to no match at all", () => {
  hear({ ...IN_EVENT, match: MATCH });
  hear({ ...IN_EVENT, match: { ...MATCH, id: "n" } });
  expect(visit.match.value).toMatchObject({ id: "n", running: true, event: "e" });
  hear(IN_EVENT);
  expect(visit.match.value).toBeNull();
});

test("a result stays through its own event's end, and gives way to a new event", () => {
  hear({ ...IN_EVENT, match: MATCH });
  hear({ type: "MATCH_OVER", match: "m", game: "g", players: [ADA, BO] });
  hear(IN_EVENT);
  hear(ROOM);
  expect(visit.match.value).toMatchObject({ id: "m", running: false, event: "e" });
  hear({ ...ROOM, event: "f" });
  expect(visit.match.value).toBeNull();
});

test("an event's end is shown to those who were there, until a match retires it", () => {
  const { onScreen, next } = visit.event;
  hear({ ...EVENT, id: "before my time", state: "over" });
  expect(onScreen.value).toBe(false);
  hear(IN_EVENT);
  hear(EVENT);
  hear({ type: "NEXT", step: "paired", opponents: ["bo"], in_ms: 5000 });
  expect(next.value.atMs - performance.now()).toBe(5000);
  hear(ROOM);
  hear({ ...EVENT, state: "over" });
  expect([onScreen.value, next.value]).toEqual([true, null]);
  hear({ ...ROOM, match: MATCH });
  expect(onScreen.value).toBe(false);
});

test("an erased name goes from the standings too", () => {
  hear(IN_EVENT);
  hear(EVENT);
  notice("erased", { player: "bo" });
  expect(JSON.stringify(visit.event)).toContain("Ada");
  expect(JSON.stringify(visit.event)).not.toContain("Bo");
});

test("looking elsewhere waits for a command's answer, and its refusal is not shown", () => {
  shownNotice.value = null;
  visit.lookElsewhere();
  hear({ type: "ERROR", code: "server_full", message: "Full." });
  expect(shownNotice.value).toBeNull();

  visit.send({ type: "SET_OPEN", open: false });
  const sent = vi.spyOn(socket, "send");
  visit.lookElsewhere();
  expect(sent).not.toHaveBeenCalled();
});
