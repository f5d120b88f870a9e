/** The lesser axis counts from this share of the greater, so diagonals are narrow and deliberate. */
const DIAGONAL_FROM = 0.65;

/** The push of a stick or a thumb, as -1, 0 or 1 on each axis. */
export function direction(x: number, y: number): [number, number] {
  const least = DIAGONAL_FROM * Math.max(Math.abs(x), Math.abs(y));
  const along = (push: number): number => (Math.abs(push) > least ? Math.sign(push) : 0);
  return [along(x), along(y)];
}
