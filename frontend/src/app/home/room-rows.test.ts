import { expect, test } from "vitest";
import { nextRows, type RoomRow } from "./room-rows";

const open = (room: string, game = "cards", free_seats = 1) => ({
  room,
  game,
  people: 1,
  free_seats,
});
const shown = (rows: RoomRow[]) => rows.map(({ room, gone }) => (gone ? "-" : room)).join("");

/** The rows after each answer, in which a letter is a room. */
function after(answers: string[], most = 9): string[] {
  let rows: RoomRow[] = [];
  return answers.map((answer) => {
    const listed = [...answer].map((room) => open(room));
    rows = nextRows(rows, listed, most);
    return shown(rows);
  });
}

test("a room keeps its row, whatever the server's order", () => {
  expect(after(["BC", "ACB", "AC"])).toEqual(["BC", "BCA", "-CA"]);
});

test("a row is shown as gone before another room takes it", () => {
  expect(after(["ABC", "BC", "BC"], 2)).toEqual(["AB", "-B", "CB"]);
});

test("the list goes once all of it has been shown as gone", () => {
  expect(after(["", "AB", "", ""])).toEqual(["", "AB", "--", ""]);
});

test("a row follows its room's seats", () => {
  const rows = nextRows(nextRows([], [open("A")], 9), [open("A", "cards", 0)], 9);
  expect(rows).toMatchObject([{ free_seats: 0 }]);
});

test("the first rows show every game, and full rooms come last", () => {
  const listed = [open("A"), open("B"), open("C", "football"), open("D", "bomber", 0)];
  expect(shown(nextRows([], listed, 9))).toBe("ACBD");
});
