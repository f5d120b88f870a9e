import { expect, test } from "vitest";
import type { BracketTable, Progress, Standing } from "../../generated/protocol";
import { byEntry } from "./entries";
import { type Line, roundsOf, tableOfInterest } from "./rounds";
import { stepsOf } from "./steps";

/** Named A, B, C and so on. */
function field(...points: number[]): Standing[] {
  return points.map((own, row) => {
    const name = String.fromCharCode(65 + row);
    const rank = points.indexOf(own) + 1;
    const record = { played: 0, won: 0, drawn: 0, walkovers: 0 };
    return { player: name, name, rank, points: own, ...record, bot: false, status: "in" };
  });
}

test.each([
  [[6, 4, 2, 1], "1:A 2:B 3:C"],
  [[2, 0], "1:A 2:B"],
  [[4, 4, 2, 0], "1:AB 3:C"],
  [[4, 2, 2, 0], "1:A 2:BC"],
  [[2, 2, 2, 2, 1], "1:ABCD"],
  [[4, 2, 0, 0], "1:A 2:B 3:CD"],
  [[2, 0, 0, 0], "1:A"],
  [[0, 0], ""],
])("the podium of %j is %j", (points, expected) => {
  const steps = stepsOf(field(...points)).map(
    ({ rank, entrants }) => `${rank}:${entrants.map(({ name }) => name).join("")}`,
  );
  expect(steps.join(" ")).toBe(expected);
});

const open = (...players: number[]): BracketTable => ({ players, through: [], decided: false });
const done = (players: number[], through: number[]) => ({ players, through, decided: true });
const words = (lines: Line[]) =>
  lines.map((it) => (typeof it === "string" ? it : `${it.entrant.name} ${it.fate}`)).join(", ");

function knockout(bracket: BracketTable[][], state: Progress = "running") {
  return roundsOf(
    byEntry({ format: "knockout", state, standings: field(0, 0, 0, 0, 0, 0), bracket }),
  );
}

function read(...event: Parameters<typeof knockout>) {
  return knockout(...event).map(({ tables }) => tables.map(words));
}

test("the last three rounds have names, and the others numbers", () => {
  const titles = knockout([[], [], [], [], []]).map(({ title }) => title);
  expect(titles).toEqual(["Round 1", "Round 2", "Quarter-finals", "Semi-finals", "Final"]);
});

test("one who has a bye waits on the side that they came from", () => {
  const bracket = [[open(1, 2), done([0], [0])], [open(0)]];
  expect(read(bracket)).toEqual([["B in, C in", "A through, Bye"], ["To be decided, A in"]]);
  expect(read(bracket, "over")[1]).toEqual(["Not decided, A in"]);
});

test("a large table can send one on while others play again", () => {
  const partly = { players: [0, 3, 4], through: [0], decided: false };
  expect(read([[partly, done([1, 5, 2], [1, 2])], [open(1, 2, 0)]])).toEqual([
    ["A through, D in, E in", "B through, F out, C through"],
    ["A in, To be decided, B in, C in"],
  ]);
});

test("a table that sends nobody on leaves the next unopposed, or empty", () => {
  const final = (second: number[]) =>
    read([[done([2, 3], []), done([0, 1], second)], [done(second, second)]])[1];
  expect(final([0])).toEqual(["A won, Unopposed"]);
  expect(final([])).toEqual(["Nobody"]);
});

test("the reader is shown their latest table, and a stranger the furthest", () => {
  const rounds = knockout([[open(1, 2), done([0, 3], [0])], [open(0)]]);
  const shown = (me?: string) => words(tableOfInterest(rounds, me));
  expect(shown("D")).toBe("A through, D out");
  expect(shown("A")).toBe("To be decided, A in");
  expect(shown()).toBe(shown("A"));
});

test("team-mates make one entry, which the results and the bracket then count", () => {
  const more = [
    { team: 4, results: "xxww.." },
    { team: 4, results: "xxww.." },
    { team: 0, results: "llxxdd" },
    { team: 0, results: "llxxdd", bot: true },
    { team: 1, results: "..ddxx", bot: true },
    { team: 1, results: "..ddxx", bot: true },
  ];
  const standings = field(2, 2, 1, 1, 1, 1).map((row, place) => ({ ...row, ...more[place] }));
  const event = byEntry({ standings, bracket: [[done([4, 5, 0, 1], [0, 1])]] });
  const told = event.standings.map(({ members, results, bot }) =>
    [members.map(({ name }) => name).join(""), results, bot].join(" "),
  );
  expect(told).toEqual(["AB xw. false", "CD lxd false", "EF .dx true"]);
  expect(event.bracket).toEqual([[done([2, 0], [0])]]);
});
