// Lays out stacked bars.

export interface Piece {
  column: number;
  /** Its place among the chart's series. */
  series: number;
  value: number;
}

interface Stacks {
  /** A round, even number that no stack passes. */
  top: number;
  pieces: (Piece & { base: number })[];
}

/** Pieces of one series in one column become one, and the first series lies lowest. */
export function stack(given: Piece[]): Stacks {
  const inOrder = given.toSorted((a, b) => a.column - b.column || a.series - b.series);
  const pieces: Stacks["pieces"] = [];
  for (const piece of inOrder.filter(({ value }) => value > 0)) {
    const below = pieces.at(-1)?.column === piece.column ? pieces.at(-1) : undefined;
    if (below?.series === piece.series) below.value += piece.value;
    else pieces.push({ ...piece, base: below ? below.base + below.value : 0 });
  }
  const half = Math.max(2, ...pieces.map(({ base, value }) => base + value)) / 2;
  const step = 10 ** Math.floor(Math.log10(half));
  return { top: 2 * step * Math.ceil(half / step), pieces };
}
