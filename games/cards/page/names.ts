// What the cards are called.

import { t } from "@kickabout/kit";
import { rankOf, suitOf } from "./deck";
import type { CardsCard as Card, CardsSuit as Suit } from "./generated/types";

export function suitName(suit: Suit): string {
  return t(`cards-suit-${suit}`);
}

/** As in the middle of a sentence. */
export function cardName(card: Card): string {
  return t("cards-card", { rank: rankOf(card), suit: suitOf(card) });
}

export function cardLabel(card: Card): string {
  return cardName(card).replace(/^./, (first) => first.toUpperCase());
}
