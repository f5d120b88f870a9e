// A player's ratings as the points of a plot, and as a sentence.

import { t } from "../../words/say";
import { ratingText } from "./figures";
import type { RatingStep } from "./routes";

export interface Curve {
  /** Whole ratings, at the plot's edges. */
  top: number;
  bottom: number;
  /** From 0 to 100, rightwards and downwards, a match apart. The first is from before any. */
  points: [number, number][];
  summary: string;
}

export function curveOf(steps: [RatingStep, ...RatingStep[]]): Curve {
  // Rounded, or a start of 0 could come out a hair below it.
  const start = Number((steps[0].rating - steps[0].change).toFixed(6));
  const ratings = [start, ...steps.map(({ rating }) => rating)];
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const bottom = Math.floor(lowest);
  const top = Math.max(Math.ceil(highest), bottom + 1);
  return {
    top,
    bottom,
    points: ratings.map((rating, place) => [
      (100 * place) / steps.length,
      (100 * (top - rating)) / (top - bottom),
    ]),
    summary: t("rated-curve", {
      count: steps.length,
      start: ratingText(start),
      end: ratingText(ratings.at(-1) ?? start),
      highest: ratingText(highest),
      lowest: ratingText(lowest),
    }),
  };
}
