import { expect, test } from "vitest";
import { outlookOf, placeButtonLabel, sidesAmong } from "./outlook";

test.each([
  ["arena", "waiting", 0, false, /as soon as an opponent is free/, "Sit out"],
  ["arena", "waiting", 0, true, /sitting out. You keep your points/, "Come back"],
  ["round_robin", "waiting", 1, false, /{them}, as soon as they are free/, "Sit out"],
  ["round_robin", "waiting", 3, false, /{them}, whoever is free first/, "Sit out"],
  ["round_robin", "waiting", 3, true, /60 s to come back, or they get a walkover/, "Come back"],
  ["knockout", "waiting", 0, false, /still in/, "Sit out"],
  ["knockout", "waiting", 2, true, /60 s to come back, or you are knocked out/, "Come back"],
  ["arena", "paired", 1, false, /^Next you play {them}. Starts in$/, "Sit out"],
  ["arena", "paired", 1, true, /^Come back to play {them}. Called off in$/, "Come back"],
  ["arena", "playing", 1, false, /playing {them}.$/, "Sit out after this"],
  ["arena", "playing", 1, true, /After that you sit out/, "Stay in"],
  ["knockout", "walkover", 1, false, /Waiting for {them}.* Walkover in$/, "Sit out"],
  ["knockout", "called", 0, true, /you lose without playing. Walkover in$/, "Come back"],
  ["knockout", "done", 0, false, /out of the knockout/, null],
  ["arena", "done", 0, true, /Time is up/, null],
  ["arena", "watching", 0, true, /join in at any time/, "Join in"],
  ["arena", "watching", 0, false, /no more entrants/, null],
  ["knockout", "watching", 0, false, /began without you.*You enter the next/, null],
  ["round_robin", "watching", 0, true, /so you are watching.$/, "Enter the next one"],
])("%s, %s, %i known, sitting out %s", (format, step, known, sitting_out, expected, button) => {
  const next = { step, opponents: ["bo", "cy", "di"].slice(0, known), sitting_out };
  const event = { format, grace_seconds: 60, standings: [] };
  const { words, due = "" } = outlookOf(next, event);
  expect(`${words} ${due}`.trim()).toMatch(expected);
  expect(placeButtonLabel(next, event)).toBe(button);
});

test.each([
  ["knockout", [], "bo", "Nobody won, so you play {them} again."],
  ["knockout", [], "cy", "Next you play {them}."],
  ["knockout", [0], "bo", "Next you play {them}."],
  ["arena", [], "bo", "Next you play {them}."],
])("%s, after a match with bo that %j won, paired with %s", (format, winners, other, words) => {
  const result = { winners, players: [{ player: "ada" }, { player: "bo" }] };
  expect(outlookOf({ step: "paired", opponents: [other] }, { format }, result).words).toBe(words);
});

test("team-mates are one opponent", () => {
  const standings = [..."abcd"].map((player, row) => ({ player, team: row >> 1 }));
  const event = { format: "round_robin", standings };
  expect(sidesAmong(event, [..."acbd"])).toEqual([[..."ab"], [..."cd"]]);
  const { words } = outlookOf({ step: "waiting", opponents: [..."ab"] }, event);
  expect(words).toBe("Next you play {them}, as soon as they are free.");
});
