import { expect, test } from "vitest";
import { leavingCost } from "./leaving";

test("leaving costs only someone who has a match to come", () => {
  const cost = (format, own) =>
    leavingCost({ format, standings: [{ player: "ada", ...own }] }, "ada");
  expect(cost("arena", { status: "in" })).toMatch(/points stand/);
  expect(cost("arena", { player: "bo" })).toBe("");
  expect(cost("knockout", { status: "away" })).toMatch(/out of the knockout/);
  expect(cost("knockout", { status: "out" })).toBe("");
  expect(cost("round_robin", { status: "in", results: "xw." })).toMatch(/get a walkover/);
  expect(cost("round_robin", { status: "in", results: "xwl" })).toBe("");
});

test("a team plays on without one who leaves, while it has another person", () => {
  const cost = (mate) => {
    const standings = [{ player: "ada" }, { player: "bo", ...mate }];
    const team = standings.map((one) => ({ team: 0, status: "in", ...one }));
    return leavingCost({ format: "knockout", standings: team }, "ada");
  };
  expect(cost({})).toMatch(/the team plays on/);
  for (const mate of [{ bot: true }, { team: 1 }]) {
    expect(cost(mate)).toMatch(/out of the knockout/);
  }
});
