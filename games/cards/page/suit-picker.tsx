import type { JSX } from "preact";
import { isEight, SUIT_NAMES, SUITS, suitOf } from "./deck";
import { Pip } from "./face";
import type { CardsCard as Card, CardsSuit as Suit } from "./generated/types";

interface SuitPickerProps {
  hand: Card[];
  pick(suit: Suit): void;
  cancel(): void;
}

export function SuitPicker({ hand, pick, cancel }: SuitPickerProps): JSX.Element {
  return (
    <section class="card cards-sheet cards-picker" aria-label="Name a suit">
      <h3>Name a suit</h3>
      <div>
        {SUITS.map((suit) => (
          <button key={suit} type="button" onClick={() => pick(suit)}>
            <Pip suit={suit} /> {SUIT_NAMES[suit]}{" "}
            <small>
              {hand.filter((card) => suitOf(card) === suit && !isEight(card)).length} held
            </small>
          </button>
        ))}
      </div>
      <button type="button" class="small" onClick={cancel}>
        Cancel
      </button>
    </section>
  );
}
