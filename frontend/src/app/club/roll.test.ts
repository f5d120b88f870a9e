import { expect, test } from "vitest";
import { rollOf } from "./roll";

test("the room's word outranks the database's, and bots are no members", () => {
  const stored = [
    { player: "c", name: "Cy", role: "member" },
    { player: "b", name: "Bo", role: "barred" },
    { player: "a", name: "An old name", role: "member" },
  ];
  const members = [
    { player: "a", name: "Ada", connected: true },
    { player: "d", name: "Di", connected: true },
    { player: "x", name: "Bot", bot: true },
  ];
  const room = { members, removed: [{ player: "c", name: "Cy" }], club: { owners: ["a"] } };
  expect(rollOf(stored, room).map(({ name, role, here }) => [name, role, here])).toEqual([
    ["Ada", "owner", true],
    ["Bo", "member", false],
    ["Cy", "barred", false],
    ["Di", "member", true],
  ]);
});
