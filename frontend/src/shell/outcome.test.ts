import { describe, expect, test } from "vitest";
import { Ending, Headline, hasTellingShares, Shares } from "./outcome";
import { resultOf } from "./stored-match";
import { ranking, verdictOf } from "./verdict";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"];
const marks = new Map();

function textOf(node) {
  if (Array.isArray(node)) return node.map(textOf).join("");
  if (!node?.type) return node || node === 0 ? String(node) : "";
  if (typeof node.type === "function") return textOf(node.type(node.props));
  return textOf(node.props.children) + (node.type === "p" ? ". " : "");
}

function ended(reason, ...seats) {
  const players = seats.map((more, seat) => {
    return { seat, id: `p${seat}`, name: NAMES[seat], team: null, score: 0, ...more };
  });
  return resultOf({ reason, players });
}

const headline = (result) => textOf(Headline({ result, marks }));
const ending = (result) => textOf(Ending({ result, marks })).trim();

test("each way out of a match is called what it is", () => {
  const exits = ["resigned", "left", "removed", "absent"].map((left_by) => ({ left_by }));
  const result = ended("resigned", { won: true }, ...exits);
  expect(ending(result)).toBe("Bo resigned. Cy left. Di was removed. Ed was absent.");
  const verdicts = NAMES.map((_, seat) => verdictOf(result, seat));
  expect(verdicts).toEqual([
    "Won",
    "Lost · resigned",
    "Lost · left",
    "Lost · removed",
    "Lost · absent",
  ]);
});

test("an older record still tells its reason", () => {
  expect(ending(ended("forfeit", { won: true }, {}))).toBe("Bo forfeited.");
});

describe("with no winner", () => {
  test.each([
    ["a tie", "A draw", "Drawn", ended("finished", { score: 1 }, { score: 1 })],
    ["a stand-in's win", "Nobody wins", "No winner", ended("finished", {}, { score: 1 })],
    ["only bots left", "Nobody wins", "No winner", ended("resigned", {}, {}, {})],
    [
      "a tie after a removal",
      "Nobody wins",
      "No winner",
      ended("finished", {}, { left_by: "removed" }),
    ],
    [
      "a team's withheld win",
      "Nobody wins",
      "No winner",
      ended("finished", { team: 0 }, { team: 1, score: 1 }, { team: 1, score: 1 }),
    ],
    ["a void match", "Match abandoned", "Abandoned", ended("abandoned", {}, {})],
  ])("%s reads as %s", (_, said, verdict, result) => {
    expect([headline(result), verdictOf(result, 0)]).toEqual([said, verdict]);
  });
});

test("a seat's earlier holders and its stand-in have their shares", () => {
  const earlier = [{ id: "bea", name: "Bea", played_pct: 60 }];
  const { players } = ended("finished", { earlier, played_pct: 30, stand_in_pct: 10 });
  expect(textOf(Shares({ of: players[0], marks }))).toBe(
    "Ada played 30%, Bea 60% before, a stand-in or the clock 10%",
  );
});

test("one who left has shares only if someone held the seat before", () => {
  const stayed = { played_pct: 0, stand_in_pct: 100 };
  const left = { ...stayed, left_by: "resigned" };
  const earlier = [{ id: "bea", name: "Bea", played_pct: 60 }];
  const { players } = ended("resigned", stayed, left, { ...left, earlier, stand_in_pct: 40 });
  expect(players.map(hasTellingShares)).toEqual([true, false, true]);
});

test("a crowd of winners is counted, not listed", () => {
  const result = ended("finished", ...Array(63).fill({ won: true }));
  expect(headline(result)).toBe("Ada, Bo, Cy and 60 others win");
});

describe("with teams", () => {
  const [blue, orange] = [
    { team: 0, score: 1 },
    { team: 1, score: 3 },
  ];
  const result = ended("finished", blue, { ...orange, won: true }, blue, {
    ...orange,
    left_by: "left",
  });

  test("a team wins, with one score, and one who left it is not credited", () => {
    expect(headline(result).trim()).toBe("Team Orange wins");
    expect(textOf(Headline({ result, marks, seat: 1 })).trim()).toBe("Your team wins!");
    expect(ranking(result)).toEqual([
      { team: 1, seats: [1, 3], score: 3 },
      { team: 0, seats: [0, 2], score: 1 },
    ]);
    const verdicts = [0, 1, 3].map((seat) => verdictOf(result, seat));
    expect(verdicts).toEqual(["Lost", "Won", "Team won · left"]);
  });

  test("it is a draw only if different teams share the best score", () => {
    expect(headline(ended("finished", blue, blue, { team: 3, score: 1 }))).toBe("A draw");
    expect(headline(ended("finished", blue, blue, { team: 3, score: 0 }))).toBe("Nobody wins");
  });
});
