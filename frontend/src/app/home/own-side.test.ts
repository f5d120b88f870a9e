import { expect, test } from "vitest";
import { resultOf } from "../../shell/stored-match";
import { ownSide } from "./own-side";

const result = resultOf({
  reason: "resigned",
  players: [
    { seat: 0, id: "ada", name: "Ada", score: 0, left_by: "left" },
    {
      seat: 1,
      id: "cyd",
      name: "Cyd",
      score: 1,
      won: true,
      played_pct: 5,
      earlier: [{ id: "bea", name: "Bea", played_pct: 95 }],
    },
  ],
});

test.each([
  ["ada", "Cyd", "Lost 0 – 1 · left", []],
  ["cyd", "Ada", "Won 1 – 0", ["you played 5%", "opponent left"]],
  ["bea", "Ada", "Seat passed on", ["you played 95%", "opponent left"]],
])("%s reads their own part in a recent match", (me, rivals, verdict, details) => {
  expect(ownSide(result, me)).toEqual({ rivals, verdict, details });
});

test.each([
  [[1, 0, 1, 0], "B and D", "Won 3 – 1"],
  [[1, 0, 0, 0], "B and 2 others", "Won 3 – 1"],
  [[1, 0, 2, 1], "2 other teams", "Won"],
])("in the teams %j, the first seat played against %s", (teams, rivals, verdict) => {
  const players = teams.map((team, seat) => {
    const [name, won] = ["ABCD"[seat], team === 1];
    return { seat, id: name, name, team, won, score: won ? 3 : 1 };
  });
  const told = ownSide(resultOf({ reason: "finished", players }), "A");
  expect(told).toEqual({ rivals, verdict, details: ["on Team Orange"] });
});
