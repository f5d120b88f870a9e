// The middle of the table: the stock, the pile and the suit to follow.

import { t } from "@kickabout/kit";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isEight } from "./deck";
import { Face, Pip } from "./face";
import type { CardsCard as Card, CardsView } from "./generated/types";
import { cardLabel, suitName } from "./names";

interface PilesProps {
  view: CardsView;
  /** Each is undefined when it is not allowed. */
  draw: (() => void) | undefined;
  pass: (() => void) | undefined;
}

export function Piles({ view, draw, pass }: PilesProps): JSX.Element {
  const pile = usePile(view);
  return (
    <div class="cards-piles">
      <div class="cards-aside">
        {pass && (
          <button type="button" class="primary cards-pass" onClick={pass}>
            {t("cards-pass")}
          </button>
        )}
      </div>
      <button
        type="button"
        class="cards-plain cards-stock"
        aria-label={t("cards-draw-label", { count: view.stock })}
        aria-disabled={!draw}
        onClick={draw}
      >
        <span class={view.stock > 0 ? "cards-card" : "cards-card cards-gap"}>
          {view.stock > 0 && <Face />}
        </span>
        <span class="cards-card cards-ghost">
          <Face />
        </span>
        <small>{draw ? t("cards-draw", { count: view.stock }) : view.stock}</small>
      </button>
      <div class="cards-pile" role="img" aria-label={t("cards-top", { card: cardLabel(view.top) })}>
        {pile.map((card) => (
          <span key={card} class="cards-card" style={{ rotate: `${tilt(card)}deg` }}>
            <Face card={card} />
          </span>
        ))}
      </div>
      <div class="cards-aside">
        <p key={view.suit} class={isEight(view.top) ? "cards-suit named" : "cards-suit"}>
          <small>{isEight(view.top) ? t("cards-named") : t("cards-follow")}</small>{" "}
          <Pip suit={view.suit} /> <b>{suitName(view.suit)}</b>
        </p>
      </div>
    </div>
  );
}

/** The top card and the last few that this page saw go under it. */
function usePile({ top, discards }: CardsView): Card[] {
  const pile = useRef<Card[]>([]);
  pile.current = [...pile.current.filter((card) => card !== top), top].slice(
    -1 - Math.min(3, discards),
  );
  return pile.current;
}

/** Untidy, but always the same for one card. */
function tilt(card: Card): number {
  return ((card.charCodeAt(0) * 7 + card.charCodeAt(1) * 3) % 17) - 8;
}
