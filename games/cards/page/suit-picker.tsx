import { t } from "@kickabout/kit";
import type { JSX } from "preact";
import { isEight, SUITS, suitOf } from "./deck";
import { Pip } from "./face";
import type { CardsCard as Card, CardsSuit as Suit } from "./generated/types";
import { suitName } from "./names";

interface SuitPickerProps {
  hand: Card[];
  pick(suit: Suit): void;
  cancel(): void;
}

export function SuitPicker({ hand, pick, cancel }: SuitPickerProps): JSX.Element {
  return (
    <section class="card cards-sheet cards-picker" aria-label={t("cards-name-suit")}>
      <h2>{t("cards-name-suit")}</h2>
      <div>
        {SUITS.map((suit) => (
          <button key={suit} type="button" onClick={() => pick(suit)}>
            <Pip suit={suit} /> {suitName(suit)}{" "}
            <small>
              {t("cards-held", {
                count: hand.filter((card) => suitOf(card) === suit && !isEight(card)).length,
              })}
            </small>
          </button>
        ))}
      </div>
      <button type="button" class="small" onClick={cancel}>
        {t("cards-cancel")}
      </button>
    </section>
  );
}
