import { expect, test } from "vitest";
import { LastMove } from "./news";

function textOf(node) {
  if (Array.isArray(node)) return node.map(textOf).join("");
  if (typeof node?.type === "function") return textOf(node.type(node.props));
  return node?.props ? textOf(node.props.children) : node || "";
}

const view = { seat: 0, hand: [], last: { kind: "keep", seat: 0 }, last_round: null };

test.each([
  [0, false, "You drew a card and passed"],
  [0, true, "Your clock drew a card and passed"],
  [null, false, "Ada drew a card and passed"],
  [1, true, "Ada’s clock drew a card and passed"],
])("the news says who moved: reader %s, timed out %s", (you, timedOut, text) => {
  expect(textOf(LastMove({ view, names: ["Ada", "Bo"], you, timedOut }))).toBe(text);
});
