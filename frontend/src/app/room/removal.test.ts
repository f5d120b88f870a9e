import { expect, test } from "vitest";
import { removalText } from "./removal";

const OUT = "They stay out until you let them back in.";

/** The first seat is the one removed. */
function told(seats: string[], quit: number[] = []) {
  const players = seats.map((player, seat) => ({ player, seat, bot: player === "bot" }));
  return removalText({ host: "host", match: { players, quit } }, players[0]);
}

test("the Remove dialog says what will happen", () => {
  expect(removalText({ match: null }, { seat: 0 })).toBe(OUT);
  expect(told(["bo", "host"])).toBe(`The match ends, and nobody wins it. ${OUT}`);
  expect(told(["bo", "host", "cy"])).toMatch(/^A bot plays their seat on.*You give up any win/);
  expect(told(["bo", "cy"])).toMatch(/^The match ends.*unless they are behind/);
  expect(told(["bo", "host", "cy"], [1])).toMatch(/unless they are behind/);
  expect(told(["bo", "cy", "di"])).toBe(`A bot plays their seat on, and it cannot win. ${OUT}`);
  expect(told(["bo", "bot", "bot"])).toMatch(/nobody wins/);
  expect(told(["bo", "host", "cy"], [0])).toBe(OUT);
});

test("with teams, a match goes on while two sides and a person are left", () => {
  const inTeams = (...teams: string[][]) => {
    const players = teams
      .flatMap((team, number) => team.map((player) => ({ player, team: number })))
      .map((one, seat) => ({ ...one, seat, bot: one.player === "bot" }));
    return removalText({ host: "host", match: { players, quit: [] } }, players[0]);
  };
  expect(inTeams(["bo", "bot"], ["cy", "di"])).toMatch(/^A bot plays their seat on/);
  expect(inTeams(["bo"], ["cy", "di"])).toMatch(/^The match ends.*unless they are behind/);
  expect(inTeams(["bo"], ["host", "di"])).toMatch(/nobody wins/);
  expect(inTeams(["bo", "bot"], ["bot", "bot"])).toMatch(/nobody wins/);
});

test("in a club it is an owner who lets them back in", () => {
  expect(removalText({ match: null, club: {} }, { seat: 0 })).toMatch(/until an owner lets/);
});

test("in an event it tells of their match at another table, and of those to come", () => {
  const inEvent = (format: string, players: string[], entrants: string[]) => {
    const standings = entrants.map((player) => ({ player, status: "in" }));
    const room = { host: "host", table: 0, match: null, members: [] };
    const event = { format, standings, tables: [{ table: 1, players }] };
    return removalText(room, { player: "bo", seat: null }, event);
  };
  expect(inEvent("arena", ["cy", "di"], ["bo"])).toBe(`Their points stand. ${OUT}`);
  expect(inEvent("arena", ["bo", "di"], ["bo"])).toMatch(/^The match ends.*Their points stand/);
  expect(inEvent("round_robin", [], ["bo", "host"])).toMatch(/a walkover, except you\./);
  expect(inEvent("round_robin", [], ["bo"])).toMatch(/a walkover\./);
  expect(inEvent("knockout", [], ["bo", "host"])).toMatch(/so are you if you are to meet them/);
  expect(inEvent("knockout", [], ["host"])).toBe(OUT);
});
