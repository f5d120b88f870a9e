// One player's season: their rating over time, and how they did against each opponent.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Name } from "../../kit/ui/name";
import type { Marks } from "../../session/marks";
import { t } from "../../words/say";
import { useAnswer } from "./answer";
import { Awaited } from "./awaited";
import { ratingText } from "./figures";
import { Plot } from "./plot";
import type { RatedPlayer, RatingHistory } from "./routes";
import { TallyCells, TallyHeadings } from "./table";

interface PlayerProps {
  of: RatedPlayer;
  among: RatedPlayer[];
  marks: Marks;
  route: string;
  back(): void;
}

export function PlayerSeason({ of, among, marks, route, back }: PlayerProps): JSX.Element {
  const history = useAnswer<RatingHistory>(route, { version: String(of.played) });
  const backButton = useRef<HTMLButtonElement>(null);
  // The row that had the focus is gone.
  useLayoutEffect(() => backButton.current?.focus(), []);
  const nameOf = (id: string): string =>
    among.find(({ player }) => player === id)?.name ?? t("rated-stranger");
  return (
    <>
      <div class="player-head">
        <button ref={backButton} type="button" class="small" onClick={back}>
          {t("rated-back")}
        </button>
        <div>
          <h3>
            <Name of={of} marks={marks} />
          </h3>
          <small class="muted">
            {t(of.provisional ? "rated-at-provisional" : "rated-at", {
              rating: ratingText(of.rating),
            })}
          </small>
        </div>
      </div>
      {!history.value && <Awaited answer={history} />}
      {history.value && <Plot steps={history.value.steps} />}
      {history.value && (
        <table class="club-table" aria-label={t("rated-head-to-head")}>
          <thead>
            <tr>
              <th scope="col" class="whose">
                {t("rated-against")}
              </th>
              <TallyHeadings />
            </tr>
          </thead>
          <tbody>
            {history.value.opponents.map(({ player, ...tally }) => (
              <tr key={player}>
                <th scope="row" class="whose">
                  <span class="entrant-line">
                    <Name of={{ player, name: nameOf(player) }} marks={marks} />
                  </span>
                </th>
                <TallyCells of={tally} />
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
