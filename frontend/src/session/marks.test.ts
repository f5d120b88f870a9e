import { expect, test } from "vitest";
import { marksAmong } from "./marks";

const named = (...names) => names.map((name, place) => ({ player: `p${place}`, name }));

test.each([
  ["Robin", "Robin"],
  ["Robin", "robin."],
  ["Robin", "R\u043eb\u0456n"],
  ["Robin", "Ro\u200bbin"],
  ["Robin", "Ｒ0bín"],
  ["Robin", "Robin #7KQ2"],
  ["Robin", "Robin (host)"],
  ["Bill", "BiII"],
  ["Tom", "Torn"],
  ["ANNA", "\u0391\u039d\u039d\u0391"],
])("%s and %s get different marks", (one, other) => {
  const marks = marksAmong(named(one, other, "Ada"));
  expect([...marks.keys()]).toEqual(["p0", "p1"]);
  expect(marks.get("p0")).toMatch(/^#\w{4}$/);
  expect(marks.get("p0")).not.toBe(marks.get("p1"));
});

test("names that differ need no mark, nor does one person met twice", () => {
  const people = named("Ada", "Bo", "Ghost", "G", "😎", "😂", "你", "好");
  expect(marksAmong([...people, ...people]).size).toBe(0);
});

test("a mark is the same whoever else a page knows of", () => {
  const people = named("Robin", "Robin", "Robin");
  expect(marksAmong(people.slice(1).reverse()).get("p2")).toBe(marksAmong(people).get("p2"));
});

test("someone who takes a bot's name is marked, and the bot is not", () => {
  const marks = marksAmong([{ player: "b", name: "Pip", bot: true }, ...named("Pip")]);
  expect([...marks.keys()]).toEqual(["p0"]);
});
