import { expect, test } from "vitest";
import type { Member, RoomState } from "../../generated/protocol";
import { botMatch, mayMove, quickStep } from "./quick-step";

/** Seats, then after a bar the queue. A is the host, a digit is a bot, and lower case is away. */
function roomOf(lineUp: string, more: object = {}): RoomState {
  const [seats = "", queue = ""] = lineUp.split("|");
  const members = [...seats, ...queue].map((letter, place) => ({
    player: letter.toUpperCase(),
    seat: place < seats.length ? place : null,
    bot: /\d/.test(letter),
    connected: /[A-Z]/.test(letter),
  }));
  const settings = { min_seats: 2, max_seats: 2, open: true, format: { format: "single" } };
  return { host: "A", members, queue: [...queue.toUpperCase()], ...settings, ...more } as RoomState;
}

const PLAYING = { match: { quit: [] } };

function stepOf(me: string, room: RoomState, met: string): string | null {
  const member = room.members.find(({ player }) => player === me) as Member;
  const step = quickStep(room, member, [...met]);
  return step && ("other" in step ? `${step.kind} ${step.other.player}` : step.kind);
}

test.each([
  ["alone", "A", "A", {}, "", "looking"],
  ["against a bot", "A", "A1", PLAYING, "", "looking"],
  ["the other has dropped out", "A", "Ab", {}, "AB", "looking"],
  ["too few for the game", "A", "AB", { min_seats: 3, max_seats: 4 }, "", "looking"],
  ["too few for teams", "A", "AB", { min_seats: 4, max_seats: 4, teams: {} }, "", "starting B"],
  ["locked", "A", "A", { locked: true }, "", null],
  ["no longer open", "A", "A", { open: false }, "", null],
  ["a newcomer", "A", "AB", {}, "", "starting B"],
  ["a newcomer behind one who dropped out", "A", "Ab|C", {}, "AB", "starting C"],
  ["the newcomer", "B", "AB", {}, "", "found A"],
  ["a rematch", "A", "AB", {}, "AB", null],
  ["a rematch, for the guest", "B", "AB", {}, "AB", null],
  ["a newcomer who gets no seat", "A", "AB|C", {}, "AB", null],
  ["an event", "A", "AB", { format: { format: "arena" } }, "", null],
  ["a newcomer during a match with a bot", "A", "A1|B", PLAYING, "", "challenged B"],
  ["that newcomer", "B", "A1|B", PLAYING, "", "next A"],
  ["the one after them", "C", "A1|BC", PLAYING, "", null],
  ["a newcomer during a match of people", "A", "AB|C", PLAYING, "AB", null],
  ["the other has resigned", "A", "AB1", { match: { quit: [1] }, max_seats: 4 }, "AB", null],
])("%s", (_, me, lineUp, more, met, step) => {
  expect(stepOf(me, roomOf(lineUp, more), met)).toBe(step);
});

test.each([
  ["A", 2, 1, "ADD_BOT START"],
  ["A1", 2, 1, "START"],
  ["A1", 8, 3, "ADD_BOT ADD_BOT START"],
  ["Ab", 8, 1, "ADD_BOT START"],
  ["Ab", 2, 1, "REMOVE_MEMBER READMIT ADD_BOT START"],
])("a match against bots from %s in %i seats", (lineUp, max_seats, bots, commands) => {
  const messages = botMatch(roomOf(lineUp, { max_seats }), "easy", bots);
  expect(messages.map(({ type }) => type).join(" ")).toBe(commands);
});

test.each([
  ["alone", "A", {}, true],
  ["the other has closed their tab", "Ab", {}, true],
  ["a bot is left from the last match", "A1", {}, true],
  ["playing a bot", "A1", PLAYING, false],
  ["locked", "A", { locked: true }, false],
  ["no longer open", "A", { open: false }, false],
  ["with company, though too little", "AB", { min_seats: 3, max_seats: 4 }, false],
  ["with someone who watches", "A|B", { queue: [] }, false],
  ["setting up an event", "A", { format: { format: "arena" } }, false],
])("may move: %s", (_, lineUp, more, expected) => {
  const room = roomOf(lineUp, more);
  expect(mayMove(room, quickStep(room, room.members[0], []))).toBe(expected);
});
