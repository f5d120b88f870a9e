// Where the cards of a hand lie. Lengths are pixels.

const CARD_ASPECT = 1.4;
/** The least of a card that a finger is given, and the share of its width that shows its index. */
export const FINGER_STRIP = 24;
const INDEX_SHARE = 0.38;
/** In card widths. A raised card must not hide the index of the one above it. */
const ROW_STEP = 0.88;
const NARROWEST_CARD = 24;

export interface Spread {
  count: number;
  width: number;
  /** The least of each card that must show, however small its index. */
  strip: number;
}

export interface Place {
  x: number;
  y: number;
  degrees: number;
  /** The part that no other card covers. */
  width: number;
  height: number;
}

/** One curved row while that fits, and then flat rows that overlap. */
export function fan({ count, width, strip }: Spread, cardWidth: number): Place[] {
  const room = Math.max(0, width - cardWidth);
  const mostInRow = 1 + Math.floor(room / Math.max(strip, cardWidth * INDEX_SHARE));
  const rows = Math.ceil(count / mostInRow);
  const perRow = Math.ceil(count / rows);
  const step = Math.min(cardWidth * 0.8, room / Math.max(1, perRow - 1));
  return Array.from({ length: count }, (_, index) => {
    const [row, column] = [Math.floor(index / perRow), index % perRow];
    const inRow = Math.min(perRow, count - row * perRow);
    const offset = column - (inRow - 1) / 2;
    const bend = rows === 1 ? offset / Math.max(3, inRow / 2) : 0;
    return {
      x: room / 2 + offset * step,
      y: (row * ROW_STEP + bend * bend * 0.16) * cardWidth,
      degrees: bend * 7,
      width: column === inRow - 1 ? cardWidth : step,
      height: cardWidth * (row === rows - 1 ? CARD_ASPECT : ROW_STEP),
    };
  });
}

export function fanHeight(spread: Spread, cardWidth: number): number {
  const tops = fan(spread, cardWidth).map(({ y }) => y);
  return Math.max(cardWidth * 0.12, ...tops) + cardWidth * CARD_ASPECT;
}

/** The widest card, up to `widest`, whose fan is no taller than `height`. */
export function fittingWidth(spread: Spread, height: number, widest: number): number {
  for (let cardWidth = widest; cardWidth > NARROWEST_CARD; cardWidth--) {
    // The browser rounds the height that it was asked for.
    if (fanHeight(spread, cardWidth) < height + 0.5) return cardWidth;
  }
  return NARROWEST_CARD;
}
