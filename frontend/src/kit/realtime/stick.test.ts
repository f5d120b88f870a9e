import { expect, test } from "vitest";
import { Input, Key } from "./input";
import { pushBetween, stickBits } from "./stick";

const decoded = (bits: number) => [(bits << 28) >> 28, (bits << 24) >> 28, bits >> 8];

test.each([
  [0, [0, 0, 0]],
  [Key.left, [-7, 0, 0]],
  [Key.left | Key.right | Key.down, [0, 7, 0]],
  [Key.right | Key.up | Key.action, [5, -5, 1]],
])("the keys %i push the stick to %j", (keys, stick) => {
  const input = new Input("stick");
  input.hold("keys", keys);
  expect(decoded(input.bits.value)).toEqual(stick);
});

test("a thumb pushes part of the way, until it is lifted", () => {
  const input = new Input("stick");
  input.hold("thumb", 0, [-0.4, 0.15]);
  input.hold("other thumb", Key.action);
  expect(decoded(input.bits.value)).toEqual([-3, 1, 1]);
  input.release("thumb");
  expect(decoded(input.bits.value)).toEqual([0, 0, 1]);
});

test("a full push is full speed at every angle", () => {
  for (let degrees = 0; degrees < 360; degrees++) {
    const angle = (degrees * Math.PI) / 180;
    const [x, y] = decoded(stickBits([Math.cos(angle), Math.sin(angle)], false));
    expect(Math.hypot(x, y)).toBeGreaterThanOrEqual(7);
    expect(x * Math.cos(angle) + y * Math.sin(angle)).toBeGreaterThan(6.9);
  }
});

test("the dead zone is round, and the push grows from its edge", () => {
  expect(pushBetween([7, -7], 10, 50)).toEqual([0, 0]);
  expect(pushBetween([0, 30], 10, 50)).toEqual([0, 0.5]);
  expect(pushBetween([-80, 0], 10, 50)).toEqual([-1, 0]);
});
