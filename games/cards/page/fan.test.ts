import { expect, test } from "vitest";
import { fan } from "./fan";

test("every card of any hand stays on the table, with a strip of its own for a finger", () => {
  for (const [width, cardWidth] of [
    [320, 56],
    [610, 48],
    [900, 104],
  ]) {
    for (let count = 0; count <= 51; count++) {
      const places = fan(count, width, cardWidth);
      expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(count);
      for (const place of places) {
        expect(place.x).toBeGreaterThan(-0.01);
        expect(place.x + cardWidth).toBeLessThan(width + 0.01);
        expect(place.width).toBeGreaterThanOrEqual(24);
      }
    }
  }
});
