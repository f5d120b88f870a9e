// The other players, in the order in which they play.

import { t } from "@kickabout/kit";
import { PlayerTag } from "@kickabout/kit/turns";
import type { JSX } from "preact";
import { Face } from "./face";
import type { CardsView } from "./generated/types";

const MOST_BACKS = 7;

export function Rivals({ view }: { view: CardsView }): JSX.Element {
  const first = (view.seat ?? -1) + 1;
  const seats = view.counts.map((_, place) => (first + place) % view.counts.length);
  const rivals = seats.filter((seat) => seat !== view.seat);
  return (
    <ul
      class={rivals.length > 2 ? "cards-rivals many" : "cards-rivals"}
      aria-label={t("cards-at-table")}
    >
      {rivals.map((seat) => {
        const count = view.counts[seat] ?? 0;
        const backs = Math.min(count, MOST_BACKS);
        return (
          <li key={seat}>
            <PlayerTag seat={seat} />
            <span class="cards-backs" data-seat={seat}>
              {Array.from({ length: backs }, (_, place) => (
                <span key={place} style={{ rotate: `${(place - (backs - 1) / 2) * 7}deg` }}>
                  <Face />
                </span>
              ))}
            </span>
            <p>
              <b class={count === 1 ? "cards-last-card" : undefined}>
                {t("cards-count", { count })}
              </b>{" "}
              {t("cards-points", { count: view.scores[seat] ?? 0 })}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
