import { beforeEach, expect, test } from "vitest";
import { remember } from "../../session/saved";
import { Bindings, isBindable } from "./bindings";

const left = { label: "Left", codes: ["ArrowLeft", "KeyA"] };
const jump = { label: "Jump", codes: ["Space"] };
const load = () => new Bindings("volleyball", [left, jump]);
const keys = (bindings) => [left, jump].map((control) => bindings.codesOf(control));

beforeEach(() => {
  const stored = new Map();
  globalThis.localStorage = { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) };
});

test("a chosen key is taken from the control that had it, and is remembered until a reset", () => {
  load().bind(jump, "KeyA");
  expect(keys(load())).toEqual([["ArrowLeft"], ["KeyA"]]);
  load().reset();
  expect(keys(load())).toEqual([left.codes, jump.codes]);
});

test("a control that loses its last key gets the other's", () => {
  const bindings = load();
  bindings.bind(left, "Space");
  expect(keys(bindings)).toEqual([["Space"], left.codes]);
});

test.each(["{", "7", "{}", '[["KeyJ"]]', '[["KeyJ"],[]]', '[["KeyJ"],"KeyK"]', '[["Tab"],[1]]'])(
  "%s in storage gives the usual keys",
  (stored) => {
    remember("keys.volleyball", stored);
    expect(keys(load())).toEqual([left.codes, jump.codes]);
  },
);

test("the keys that the page and the browser need cannot be chosen", () => {
  const codes = ["", "Tab", "Enter", "Escape", "F5", "ControlLeft", "ShiftLeft", "KeyF"];
  expect(codes.filter(isBindable)).toEqual(["ShiftLeft", "KeyF"]);
});
