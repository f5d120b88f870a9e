import { describe, expect, test } from "vitest";
import { balance } from "./balance";
import { hasPlace, lineUpOf, movesOf } from "./line-up";
import { shuffle } from "./shuffle";

/** Teams are parted by bars. A digit is a bot, and a capital has picked. */
function membersOf(teams: string) {
  return teams
    .split("|")
    .flatMap((names, team) => [...names].map((player) => ({ player, team })))
    .map((one, seat) => {
      const bot = /\d/.test(one.player);
      return { ...one, seat, bot, level: bot ? "easy" : null, picked: /[A-Z]/.test(one.player) };
    });
}

function lineUp(teams: string, count: number, size: number, min_seats = 2, format = "single") {
  const seats = { min_seats, max_seats: count * size };
  return lineUpOf({ members: membersOf(teams), ...seats, format: { format } }, { count, size });
}

/** The teams' members, whichever number each team has. */
function split(placing): string {
  const teams = [];
  for (const player of Object.keys(placing).sort()) {
    teams[placing[player]] = (teams[placing[player]] ?? "") + player;
  }
  return teams.filter(Boolean).sort().join("|");
}

test.each([
  ["a|", 2, 2, 4, 3],
  ["ab|cd", 2, 2, 4, 0],
  ["abc|d", 2, 4, 2, 2],
  ["a|b", 2, 4, 2, 0],
  ["ab|c||", 4, 4, 2, 5],
])(
  "%s, in %i teams of up to %i with %i needed, takes %i bots",
  (teams, count, size, least, bots) => {
    expect(lineUp(teams, count, size, least).shortBy).toBe(bots);
  },
);

test("an event shows the teams in use and one more, and bots fill those in use", () => {
  const { teams, shortBy, dealt } = lineUp("ab||c|d", 64, 2, 4, "knockout");
  expect(teams.map(({ team }) => team)).toEqual([0, 1, 2, 3]);
  expect([shortBy, dealt]).toEqual([2, 2]);
  expect(lineUp("", 64, 2, 4, "knockout").teams).toHaveLength(2);
});

test("a team is closed only once it is full of people who picked it", () => {
  const { teams } = lineUp("AB|Cd|E1|F", 4, 2);
  expect(teams.map((team) => hasPlace(team, 2))).toEqual([false, true, true, true]);
});

test("a move to a full team is a swap, with any person or one of its bots", () => {
  const shown = lineUp("a|b12|c", 3, 3);
  expect(movesOf(shown.players[0], shown).map(({ placing }) => placing)).toEqual([
    { a: 1, b: 0 },
    { a: 1, 2: 0 },
    { a: 2 },
  ]);
});

describe("a shuffle", () => {
  const shuffles = (teams: string) =>
    Array.from({ length: 100 }, () => shuffle(membersOf(teams), 2));

  test("gives each of the other splits, and never the same one", () => {
    expect(new Set(shuffles("ab|cd").map(split))).toEqual(new Set(["ac|bd", "ad|bc"]));
  });

  test("moves people, and not only bots", () => {
    for (const { a, b } of shuffles("a1|b2")) expect(a).toBe(b);
    for (const { a } of shuffles("a1|23")) expect(a).toBe(1);
  });

  test("swaps the sides of two, and evens out a crowded team", () => {
    for (const placing of shuffles("a|b")) expect(placing).toEqual({ a: 1, b: 0 });
    for (const placing of shuffles("abcd|")) expect(split(placing)).toMatch(/^..\|..$/);
  });
});

describe("a balance", () => {
  const balanced = (players: string, ratings: number[], count = 2) => {
    const known = new Map(ratings.map((rating, place) => [players[place], rating]));
    return split(balance([...players], known, count));
  };

  test("finds the nearest sums where taking turns to pick does not", () => {
    expect(balanced("abcdef", [10, 9, 8, 7, 6, 0])).toBe("abf|cde");
    expect(balanced("abcdef", [9, 8, 5, 4, 1, 0], 3)).toBe("af|be|cd");
  });

  test("counts the unrated as newcomers", () => {
    expect(balanced("abcd", [5, -4])).toBe("ab|cd");
  });

  test("gives the smaller team the strongest", () => {
    expect(balanced("abc", [3.4, -1.8])).toBe("a|bc");
  });

  test.each([
    [64, 2],
    [64, 4],
    [128, 64],
  ])("of %i players in %i teams ends, with even teams and near sums", (size, count) => {
    const players = Array.from({ length: size }, (_, place) => `p${place}`);
    const ratings = new Map(players.map((player, place) => [player, ((place * 0.618) % 1) * 30]));
    const placing = balance(players, ratings, count);
    const teams = Array.from({ length: count }, (_, team) =>
      players.filter((player) => placing[player] === team),
    );
    const sums = teams.map((team) => team.reduce((sum, one) => sum + ratings.get(one), 0));
    expect(teams.map(({ length }) => length)).toEqual(Array(count).fill(size / count));
    expect(Math.max(...sums) - Math.min(...sums)).toBeLessThan(1);
  });
});
