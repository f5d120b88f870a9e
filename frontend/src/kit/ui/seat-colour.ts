const SEAT_COLOURS = 8;

/** The class that sets `--seat`. In a crowd the colours repeat. */
export function seatClass(seat: number): string {
  return `seat-${seat % SEAT_COLOURS}`;
}

const known: string[] = [];

/** The same colour, for a canvas or an `svg`. */
export function seatColour(seat: number): string {
  const place = seat % SEAT_COLOURS;
  known[place] ||= getComputedStyle(document.documentElement).getPropertyValue(`--seat-${place}`);
  return known[place];
}
