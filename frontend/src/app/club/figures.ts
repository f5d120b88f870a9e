// Ratings and dates as text.

import { date, number } from "../../words/say";

const LEAST_SHOWN = 0.05;

export function ratingText(rating: number): string {
  const size = number(Math.abs(rating), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return rating <= -LEAST_SHOWN ? `−${size}` : size;
}

export function changeText(change: number): string {
  const sign = Math.abs(change) < LEAST_SHOWN ? "±" : change > 0 ? "+" : "";
  return sign + ratingText(change);
}

export function dayText(time: string): string {
  return date(time, { dateStyle: "medium" });
}
