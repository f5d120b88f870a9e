// Names and order of the cards.

import type { CardsCard as Card, CardsSuit as Suit } from "./generated/types";

export const SUIT_NAMES: Record<Suit, string> = {
  C: "Clubs",
  D: "Diamonds",
  S: "Spades",
  H: "Hearts",
};
/** Black and red by turns, so that neighbours in a hand differ. */
export const SUITS = Object.keys(SUIT_NAMES) as Suit[];

const RANKS = "A23456789TJQK";
const RANK_NAMES = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" ");

export const rankOf = (card: Card): string => card.charAt(0);
export const suitOf = (card: Card): Suit => card.charAt(1) as Suit;
export const isEight = (card: Card): boolean => rankOf(card) === "8";
/** Ranks count from 1 for the ace. */
export const cardOf = (rank: number, suit: Suit): Card => RANKS.charAt(rank - 1) + suit;

export function cardName(card: Card): string {
  return `${RANK_NAMES[RANKS.indexOf(rankOf(card))]} of ${SUIT_NAMES[suitOf(card)].toLowerCase()}`;
}

/** By suit and rank, with the eights last, since they belong to no suit. */
export function sorted(hand: Card[]): Card[] {
  const place = (card: Card): number =>
    (isEight(card) ? 100 : 0) + SUITS.indexOf(suitOf(card)) * 13 + RANKS.indexOf(rankOf(card));
  return [...hand].sort((one, other) => place(one) - place(other));
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;
