const SEAT_COLOURS = 8;

/** The class that sets `--seat`. In a crowd the colours repeat. */
export function seatClass(seat: number): string {
  return `seat-${seat % SEAT_COLOURS}`;
}
