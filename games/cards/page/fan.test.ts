import { expect, test } from "vitest";
import { FINGER_STRIP, fan, fanHeight, fittingWidth } from "./fan";

test("every card of any hand stays on the table, with a strip of its own for a finger", () => {
  for (const [width, cardWidth] of [
    [320, 56],
    [610, 48],
    [900, 104],
  ]) {
    for (let count = 0; count <= 51; count++) {
      const places = fan({ count, width, strip: FINGER_STRIP }, cardWidth);
      expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(count);
      for (const place of places) {
        expect(place.x).toBeGreaterThan(-0.01);
        expect(place.x + cardWidth).toBeLessThan(width + 0.01);
        expect(place.width).toBeGreaterThanOrEqual(24);
      }
    }
  }
});

test("cards shrink only when their rows are too tall, and then any hand fits", () => {
  for (let count = 0; count <= 51; count++) {
    const spread = { count, width: 320, strip: FINGER_STRIP };
    expect(fittingWidth(spread, fanHeight(spread, 56), 56)).toBe(56);
    expect(fanHeight(spread, fittingWidth(spread, 100, 56))).toBeLessThan(100.5);
  }
});
