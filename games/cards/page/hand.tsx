import { t } from "@kickabout/kit";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { sorted } from "./deck";
import { Face } from "./face";
import { FINGER_STRIP, fan, fanHeight, fittingWidth } from "./fan";
import type { CardsCard as Card } from "./generated/types";
import { cardLabel } from "./names";
import { useSize } from "./size";

interface HandProps {
  label: string;
  hand: Card[];
  playable: Card[];
  /** The eight that waits for its suit. */
  held: Card | null;
  /** The card drawn this turn. */
  fresh: Card | undefined;
  /** After the match nobody touches the cards, so they lie closer and leave room for the result. */
  over: boolean;
  width: number;
  /** Cards are smaller where the table has no room for their rows. */
  cardWidth: number;
  choose(card: Card): void;
}

export function Hand(props: HandProps): JSX.Element {
  const { playable, held, fresh, width, choose } = props;
  const hand = sorted(props.hand);
  const list = useRef<HTMLUListElement>(null);
  const spread = { count: hand.length, width, strip: props.over ? 0 : FINGER_STRIP };
  const wanted = fanHeight(spread, props.cardWidth);
  const given = useSize(list)?.height ?? wanted;
  const cardWidth = fittingWidth(spread, given, props.cardWidth);
  const places = fan(spread, cardWidth);
  return (
    <ul
      ref={list}
      class="cards-hand"
      aria-label={props.label}
      style={{ width: `${width}px`, height: `${wanted}px` }}
    >
      {places.map((place, index) => {
        const card = hand[index] as Card;
        const fits = playable.includes(card);
        const transform = `translate(${place.x}px, ${place.y}px) rotate(${place.degrees}deg)`;
        return (
          <li key={card} style={{ transform, "--card-width": `${cardWidth}px` }}>
            <button
              type="button"
              class={card === held ? "cards-plain held" : "cards-plain"}
              style={{ width: `${place.width}px`, height: `${place.height}px` }}
              data-card={card}
              aria-label={cardLabel(card)}
              aria-disabled={!fits}
              tabIndex={fits ? 0 : -1}
              onClick={() => fits && choose(card)}
            >
              <span class="cards-card">
                <Face card={card} />
              </span>
            </button>
            {card === fresh && <small class="cards-fresh">{t("cards-new")}</small>}
          </li>
        );
      })}
    </ul>
  );
}
