// Cards in the air. The page always shows the newest view, and a card only glides to its place.

import { isLively } from "@kickabout/kit";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CardsView } from "./generated/types";

const FLIGHT: KeyframeAnimationOptions = { duration: 380, easing: "cubic-bezier(.2,.7,.3,1)" };
const DEAL_GAP_MS = 55;

/** The move that makes an element look as if it were at `place`. */
function displacedTo(element: Element, place: DOMRect): Keyframe {
  const own = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - own.x - own.width / 2;
  const y = place.y + place.height / 2 - own.y - own.height / 2;
  return { translate: `${x}px ${y}px`, scale: Math.min(1, place.height / own.height) };
}

function flyIn(element: Element | null, from: DOMRect | undefined, delay = 0): void {
  if (!element || !from) return;
  const frames = [displacedTo(element, from), { translate: "0 0", scale: 1 }];
  element.animate(frames, { ...FLIGHT, delay, fill: "backwards" });
}

function flyAway(element: Element | null, to: DOMRect | undefined): void {
  if (!element || !to) return;
  element.animate([{ opacity: 1 }, { ...displacedTo(element, to), opacity: 1 }], FLIGHT);
}

export function useFlights(
  table: RefObject<HTMLElement | null>,
  view: CardsView,
  turn: number,
): void {
  const before = useRef({ turn, round: view.round, hand: new Map<string, DOMRect | undefined>() });
  useLayoutEffect(() => {
    const find = (selector: string): Element | null =>
      table.current?.querySelector(selector) ?? null;
    const place = (selector: string): DOMRect | undefined =>
      find(selector)?.getBoundingClientRect();
    const inHand = (card: string | undefined): string => `[data-card="${card}"] .cards-card`;
    const was = before.current;
    const hand = new Map(view.hand.map((card) => [card, place(inHand(card))]));
    before.current = { turn, round: view.round, hand };
    if (!isLively()) return;

    const { last } = view;
    const stock = place(".cards-stock");
    const seat = place(`[data-seat="${last?.seat}"]`);
    if (turn === 0 || view.round !== was.round) {
      for (const [index, card] of view.hand.entries()) {
        flyIn(find(inHand(card)), stock, index * DEAL_GAP_MS);
      }
    } else if (turn !== was.turn && last?.kind === "play") {
      flyIn(find(".cards-pile > :last-child"), was.hand.get(view.top) ?? seat);
    } else if (turn !== was.turn && last?.kind === "draw") {
      if (last.seat === view.seat) flyIn(find(inHand(view.hand.at(-1))), stock);
      else flyAway(find(".cards-ghost"), seat);
    }
  }, [turn]);
}
