// Ratings and dates as text.

export function ratingText(rating: number): string {
  const size = Math.abs(rating).toFixed(1);
  return rating < 0 && Number(size) > 0 ? `−${size}` : size;
}

export function changeText(change: number): string {
  const text = ratingText(change);
  if (text === "0.0") return "±0.0";
  return change > 0 ? `+${text}` : text;
}

export function dayText(time: string): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}
