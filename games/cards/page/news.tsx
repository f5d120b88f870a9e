// What has just happened, in words.

import { rich, t } from "@kickabout/kit";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { cardOf, isEight } from "./deck";
import { Face } from "./face";
import type { CardsRoundResult, CardsView } from "./generated/types";
import { cardName } from "./names";

const SUMMARY_MS = 6000;

interface NewsProps {
  view: CardsView;
  names: string[];
  /** The reader's own seat. A replay has none, whoever's view it shows. */
  you: number | null;
}

type MoveProps = NewsProps & { timedOut: boolean };

export function LastMove(props: MoveProps): JSX.Element {
  const { last, last_round: result, scores, target } = props.view;
  const ended = result && (!last || scores.some((score) => score >= target));
  return (
    <p class="cards-news" aria-live="polite" aria-atomic="true">
      {ended ? describeWin(props, result) : describeMove(props)}
      <span class="unseen">{describeUnsaid(props.view)}</span>
    </p>
  );
}

function describeWin({ names, you }: NewsProps, result: CardsRoundResult): ComponentChildren {
  const { winner, out_with: outWith, points } = result;
  return rich(outWith ? "cards-went-out" : "cards-had-lowest", {
    by: winner === you ? "you" : "other",
    name: <bdi>{names[winner]}</bdi>,
    points,
  });
}

function describeMove({ view, names, you, timedOut }: MoveProps): ComponentChildren {
  const { last, top, suit } = view;
  if (!last) return t("cards-dealt");
  const own = last.seat === you;
  const player = <bdi>{names[last.seat]}</bdi>;
  const clock = own ? t("cards-your-clock") : rich("cards-clock", { name: player });
  const mover = { by: own && !timedOut ? "you" : "other", name: timedOut ? clock : player };
  if (last.kind !== "play") return rich(`cards-did-${last.kind}`, mover);
  return isEight(top)
    ? rich("cards-played-eight", { ...mover, suit })
    : rich("cards-played", { ...mover, card: cardName(top) });
}

/** What the eye takes from the table and the news leaves out. */
function describeUnsaid({ last, seat, hand, top }: CardsView): string {
  if (!last) return `. ${t("cards-top-is", { card: cardName(top) })}`;
  const drawn = last.kind === "draw" && last.seat === seat && hand.at(-1);
  return drawn ? `: ${t("cards-drawn", { card: cardName(drawn) })}` : "";
}

interface SummaryProps extends NewsProps {
  result: CardsRoundResult;
  close(): void;
}

/** The next round is already dealt, so this goes away by itself. */
export function RoundSummary({ view, names, you, result, close }: SummaryProps): JSX.Element {
  useEffect(() => {
    const timer = setTimeout(close, SUMMARY_MS);
    return () => clearTimeout(timer);
  }, [view.round]);
  return (
    <section class="card cards-sheet cards-summary mirrored" aria-label={t("cards-last-round")}>
      <header>
        {result.out_with && <Face card={cardOf(...result.out_with)} />}
        <h2>{describeWin({ view, names, you }, result)}</h2>
        <button type="button" class="small" onClick={close}>
          {t("cards-ok")}
        </button>
      </header>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("cards-round", { round: view.round - 1 })}</th>
            <th scope="col">{t("cards-in-hand")}</th>
            <th scope="col">{t("cards-total")}</th>
          </tr>
        </thead>
        <tbody>
          {result.left.map((left, seat) => (
            <tr key={seat} class={seat === result.winner ? "won" : undefined}>
              <th scope="row">
                <bdi>{seat === you ? t("cards-you") : names[seat]}</bdi>
              </th>
              <td>{left}</td>
              <td>{t("cards-points", { count: view.scores[seat] ?? 0 })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
