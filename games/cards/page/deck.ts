// The cards, and their order.

import type { CardsCard as Card, CardsSuit as Suit } from "./generated/types";

/** Black and red by turns, so that neighbours in a hand differ. */
export const SUITS: Suit[] = ["C", "D", "S", "H"];

const RANKS = "A23456789TJQK";

export const rankOf = (card: Card): string => card.charAt(0);
export const suitOf = (card: Card): Suit => card.charAt(1) as Suit;
export const isEight = (card: Card): boolean => rankOf(card) === "8";
/** Ranks count from 1 for the ace. */
export const cardOf = (rank: number, suit: Suit): Card => RANKS.charAt(rank - 1) + suit;

/** By suit and rank, with the eights last, since they belong to no suit. */
export function sorted(hand: Card[]): Card[] {
  const place = (card: Card): number =>
    (isEight(card) ? 100 : 0) + SUITS.indexOf(suitOf(card)) * 13 + RANKS.indexOf(rankOf(card));
  return [...hand].sort((one, other) => place(one) - place(other));
}
