import { expect, test } from "vitest";
import { t } from "../../words/say";
import { sittingOutCost } from "./costs";
import { outlookOf, placeButtonLabel, sidesAmong } from "./outlook";

function said(next, event, result?) {
  const { line, due } = outlookOf(next, event, result);
  const cost = next.sitting_out ? sittingOutCost(event) : "";
  const words = t(line, { them: "{them}", cost, format: event.format });
  return due ? `${words} ${t(due, { time: "0:05" })}` : words;
}

test.each([
  ["arena", "waiting", 0, false, /as soon as an opponent is free/, "Sit out"],
  ["arena", "waiting", 0, true, /sitting out. You keep your points/, "Come back"],
  ["round_robin", "waiting", 1, false, /{them}, as soon as they are free/, "Sit out"],
  ["round_robin", "waiting", 3, false, /{them}, whoever is free first/, "Sit out"],
  ["round_robin", "waiting", 3, true, /60 s to come back, or they get a walkover/, "Come back"],
  ["knockout", "waiting", 0, false, /still in/, "Sit out"],
  ["knockout", "waiting", 2, true, /60 s to come back, or you are knocked out/, "Come back"],
  ["arena", "paired", 1, false, /^Next you play {them}. Starts in 0:05$/, "Sit out"],
  ["arena", "paired", 1, true, /^Come back to play {them}. Called off in 0:05$/, "Come back"],
  ["arena", "paired", 0, false, /teams are drawn as it starts. Starts in 0:05$/, "Sit out"],
  ["arena", "paired", 0, true, /^You are sitting out.* Called off in 0:05$/, "Come back"],
  ["arena", "playing", 1, false, /playing {them}.$/, "Sit out after this"],
  ["arena", "playing", 1, true, /After that you sit out/, "Stay in"],
  ["knockout", "walkover", 1, false, /Waiting for {them}.* Walkover in 0:05$/, "Sit out"],
  ["knockout", "called", 0, true, /you lose without playing. Walkover in 0:05$/, "Come back"],
  ["knockout", "done", 0, false, /out of the knockout/, null],
  ["arena", "done", 0, true, /Time is up/, null],
  ["arena", "watching", 0, true, /join in at any time/, "Join in"],
  ["arena", "watching", 0, false, /no more entrants/, null],
  ["knockout", "watching", 0, false, /began without you.*You enter the next/, null],
  ["round_robin", "watching", 0, true, /so you are watching.$/, "Enter the next one"],
])("%s, %s, %i known, sitting out %s", (format, step, known, sitting_out, expected, button) => {
  const next = { step, opponents: ["bo", "cy", "di"].slice(0, known), sitting_out };
  const event = { format, grace_seconds: 60, standings: [] };
  expect(said(next, event)).toMatch(expected);
  expect(placeButtonLabel(next, event)).toBe(button);
});

test.each([
  ["knockout", [], "bo", "Nobody won, so you play {them} again."],
  ["knockout", [], "cy", "Next you play {them}."],
  ["knockout", [0], "bo", "Next you play {them}."],
  ["arena", [], "bo", "Next you play {them}."],
])("%s, after a match with bo that %j won, paired with %s", (format, winners, other, words) => {
  const result = { winners, players: [{ player: "ada" }, { player: "bo" }] };
  expect(said({ step: "paired", opponents: [other] }, { format }, result)).toBe(
    `${words} Starts in 0:05`,
  );
});

test("team-mates are one opponent", () => {
  const standings = [..."abcd"].map((player, row) => ({ player, team: row >> 1 }));
  const event = { format: "round_robin", standings };
  expect(sidesAmong(event, [..."acbd"])).toEqual([[..."ab"], [..."cd"]]);
  const words = said({ step: "waiting", opponents: [..."ab"] }, event);
  expect(words).toBe("Next you play {them}, as soon as they are free.");
});
