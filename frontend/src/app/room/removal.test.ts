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
