import { expect, test } from "vitest";
import { PRESETS } from "../../generated/protocol";
import { flipText } from "./flips";

const flags = Object.fromEntries(PRESETS.map(({ name, netcode }) => [name, netcode]));

test.each([
  [{ ...flags.responsive }, null],
  [flags.default, "The host set the netcode to Steady."],
  [{ ...flags.responsive, prediction: false }, "The host changed the netcode: prediction off."],
])("from Responsive to %j, a guest is told %s", (after, told) => {
  expect(flipText(flags.responsive, after)).toBe(told);
});
