// What has just happened, in words.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { cardName, cardOf, counted, isEight, SUIT_NAMES } from "./deck";
import { Face } from "./face";
import type { CardsRoundResult, CardsView } from "./generated/types";

const SUMMARY_MS = 6000;

interface NewsProps {
  view: CardsView;
  names: string[];
  /** The reader's own seat. A replay has none, whoever's view it shows. */
  you: number | null;
}

type WhoProps = Omit<NewsProps, "view"> & { seat: number; clock?: boolean };

function Who({ names, you, seat, clock }: WhoProps): JSX.Element {
  if (seat === you) return <bdi>{clock ? "Your clock" : "You"}</bdi>;
  return (
    <>
      <bdi>{names[seat]}</bdi>
      {clock && "’s clock"}
    </>
  );
}

export function LastMove(props: NewsProps & { timedOut: boolean }): JSX.Element {
  const { view, names, you, timedOut } = props;
  const { last, last_round: result } = view;
  const ended = result && (!last || view.scores.some((score) => score >= view.target));
  const seat = ended ? result.winner : last?.seat;
  return (
    <p class="cards-news" aria-live="polite" aria-atomic="true">
      {seat !== undefined && <Who names={names} you={you} seat={seat} clock={timedOut && !ended} />}{" "}
      {ended ? describeWin(result) : describeMove(view)}
      <span class="unseen">{describeUnsaid(view)}</span>
    </p>
  );
}

function describeWin({ out_with: outWith, points }: CardsRoundResult): string {
  return `${outWith ? "went out" : "had the lowest hand"} and scored ${points}`;
}

function describeMove({ last, top, suit }: CardsView): string {
  switch (last?.kind) {
    case "play":
      return isEight(top)
        ? `played an eight and named ${SUIT_NAMES[suit].toLowerCase()}`
        : `played the ${cardName(top).toLowerCase()}`;
    case "draw":
      return "drew a card";
    case "keep":
      return "drew a card and passed";
    case "pass":
      return "passed, with nothing to draw";
    default:
      return "The cards are dealt";
  }
}

/** What the eye takes from the table and the news leaves out. */
function describeUnsaid({ last, seat, hand, top }: CardsView): string {
  if (!last) return `. The top card is the ${cardName(top).toLowerCase()}`;
  const drawn = last.kind === "draw" && last.seat === seat && hand.at(-1);
  return drawn ? `: the ${cardName(drawn).toLowerCase()}` : "";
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
    <section class="card cards-sheet cards-summary" aria-label="Last round">
      <header>
        {result.out_with && <Face card={cardOf(...result.out_with)} />}
        <h3>
          <Who names={names} you={you} seat={result.winner} /> {describeWin(result)}
        </h3>
        <button type="button" class="small" onClick={close}>
          OK
        </button>
      </header>
      <table>
        <thead>
          <tr>
            <th scope="col">Round {view.round - 1}</th>
            <th scope="col">In hand</th>
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {result.left.map((left, seat) => (
            <tr key={seat} class={seat === result.winner ? "won" : undefined}>
              <th scope="row">
                <Who names={names} you={you} seat={seat} />
              </th>
              <td>{left}</td>
              <td>{counted(view.scores[seat] ?? 0, "pt")}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
