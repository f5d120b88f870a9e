import type { JSX } from "preact";
import { cardName, sorted } from "./deck";
import { Face } from "./face";
import { CARD_ASPECT, fan } from "./fan";
import type { CardsCard as Card } from "./generated/types";

interface HandProps {
  label: string;
  hand: Card[];
  playable: Card[];
  /** The eight that waits for its suit. */
  held: Card | null;
  /** The card drawn this turn. */
  fresh: Card | undefined;
  width: number;
  cardWidth: number;
  choose(card: Card): void;
}

export function Hand(props: HandProps): JSX.Element {
  const { playable, held, fresh, width, cardWidth, choose } = props;
  const hand = sorted(props.hand);
  const places = fan(hand.length, width, cardWidth);
  const height = Math.max(cardWidth * 0.12, ...places.map(({ y }) => y)) + cardWidth * CARD_ASPECT;
  return (
    <ul
      class="cards-hand"
      aria-label={props.label}
      style={{ width: `${width}px`, height: `${height}px` }}
    >
      {places.map((place, index) => {
        const card = hand[index] as Card;
        const fits = playable.includes(card);
        const transform = `translate(${place.x}px, ${place.y}px) rotate(${place.degrees}deg)`;
        return (
          <li key={card} style={{ transform }}>
            <button
              type="button"
              class={card === held ? "cards-plain held" : "cards-plain"}
              style={{ width: `${place.width}px`, height: `${place.height}px` }}
              data-card={card}
              aria-label={cardName(card)}
              aria-disabled={!fits}
              tabIndex={fits ? 0 : -1}
              onClick={() => fits && choose(card)}
            >
              <span class="cards-card">
                <Face card={card} />
                {card === fresh && <small class="cards-fresh">new</small>}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
