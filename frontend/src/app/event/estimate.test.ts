import { expect, test } from "vitest";
import { estimate } from "./estimate";

const MATCH_SECONDS = 180;

test.each([
  ["arena", 12, 2, "About 22 minutes with 12 entrants, and about 7 matches each."],
  ["round_robin", 2, 2, "About 3 minutes with 2 entrants: 1 match each."],
  // One of the three sits out each round.
  ["round_robin", 3, 2, "About 9 minutes with 3 entrants: 2 matches each."],
  ["round_robin", 12, 2, "About 40 minutes with 12 entrants: 11 matches each."],
  ["round_robin", 64, 2, "About 4 hours with 64 entrants: 63 matches each."],
  ["knockout", 3, 2, "About 6 minutes with 3 entrants: 2 rounds."],
  ["knockout", 12, 2, "About 15 minutes with 12 entrants: 4 rounds."],
  ["knockout", 12, 6, "About 7 minutes with 12 entrants: 2 rounds."],
  ["knockout", 3, 8, "About 3 minutes with 3 entrants: 1 round."],
])("%s of %i at tables of %i", (format, entrants, table_size, expected) => {
  const settings = { format, minutes: 20, table_size, break_seconds: 10 };
  expect(estimate(settings, entrants, MATCH_SECONDS)).toBe(expected);
});

test.each([
  ["round_robin", 4, "About 11 minutes with 4 teams: 3 matches each."],
  ["knockout", 8, "About 11 minutes with 8 teams: 3 rounds."],
])("%s of %i teams of two", (format, teams, expected) => {
  const settings = { format, minutes: 20, table_size: 4, break_seconds: 10 };
  expect(estimate(settings, teams, MATCH_SECONDS, 2)).toBe(expected);
});
