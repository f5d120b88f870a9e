// The card table.

import { keysReturned, t } from "@kickabout/kit";
import { type BoardProps, PlayerTag, turnGame, useMoveSound } from "@kickabout/kit/turns";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isEight } from "./deck";
import { useFlights } from "./flights";
import { focusFirstChoice, steer } from "./focus";
import type { CardsCard as Card, CardsAction, CardsSuit, CardsView } from "./generated/types";
import { Hand } from "./hand";
import { LastMove, RoundSummary } from "./news";
import { Piles } from "./piles";
import { Rivals } from "./seats";
import { type Size, useSize } from "./size";
import { SuitPicker } from "./suit-picker";
import "./table.css";
import "./seats.css";
import "./hand.css";
import "./sheets.css";

export const views = turnGame<CardsView, CardsAction>(Board);

/** Leaves room for the corners of tilted cards. */
const HAND_MARGIN_PX = 12;
/** A longer hand may need more rows, so its cards are smaller. */
const LONG_HAND = 22;
const MOVE_SOUNDS = { play: "snap", draw: "slide", keep: "knock", pass: "knock" } as const;

type Props = BoardProps<CardsView, CardsAction>;

/** Draws nothing until it is measured, so that the first deal flies to the right places. */
function Board(props: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  return (
    <div class="cards-frame" ref={frame}>
      {size && <Table {...props} size={size} />}
    </div>
  );
}

function Table({
  names,
  view,
  legal,
  turn,
  toMove,
  seat,
  replayed,
  timedOut,
  act,
  size,
}: Props & { size: Size }): JSX.Element {
  const table = useRef<HTMLElement>(null);
  const [eight, setEight] = useState<{ card: Card; turn: number } | null>(null);
  // After a reload in mid-round, the last round is old news.
  const [summarised, setSummarised] = useState(view.last ? view.round : 0);
  const closeSummary = (): void => setSummarised(view.round);
  const held = legal.length > 0 && eight?.turn === turn ? eight.card : null;
  const you = replayed ? null : seat;

  useFlights(table, view, turn);
  useMoveSound(turn, view.last ? MOVE_SOUNDS[view.last.kind] : "deal");
  useLayoutEffect(() => {
    if (table.current) focusFirstChoice(table.current);
  }, [turn, legal.length, held, keysReturned.value]);

  const plays = legal.filter((action) => action.kind === "play");
  const send = (action: CardsAction | undefined): void => {
    closeSummary();
    if (action) act(action);
  };
  const offer = (kind: "draw" | "pass"): (() => void) | undefined => {
    const action = legal.find((action) => action.kind === kind);
    return action && (() => send(action));
  };
  const play = (card: Card, suit?: CardsSuit): void =>
    send(plays.find((action) => action.card === card && action.suit === suit));
  const choose = (card: Card): void => {
    closeSummary();
    if (isEight(card)) setEight({ card, turn });
    else play(card);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (table.current) steer(table.current, event);
    if (event.key !== "Escape") return;
    setEight(null);
    closeSummary();
  };

  const fullWidth = Math.min(size.width * 0.18, size.height * 0.155, 112);
  const cardWidth = Math.max(36, fullWidth * (view.hand.length > LONG_HAND ? 0.8 : 1));
  return (
    <section
      ref={table}
      class={legal.length > 0 ? "cards-table choosing" : "cards-table"}
      style={{ "--card-width": `${cardWidth}px` }}
      aria-label={t("cards-table-region")}
      onKeyDown={onKeyDown}
    >
      <Rivals view={view} />
      <div class="cards-middle">
        <Piles view={view} draw={offer("draw")} pass={offer("pass")} />
        <LastMove view={view} names={names} you={you} timedOut={timedOut} />
      </div>
      {seat !== null && (
        <Hand
          label={replayed ? t("cards-hand-of", { name: names[seat] ?? "" }) : t("cards-your-hand")}
          hand={view.hand}
          playable={plays.map(({ card }) => card)}
          held={held}
          fresh={view.drawn && toMove === seat ? view.hand.at(-1) : undefined}
          over={toMove === null}
          width={size.width - 2 * HAND_MARGIN_PX}
          cardWidth={cardWidth}
          choose={choose}
        />
      )}
      <footer>
        {seat === null ? (
          <p class="to-spectator">{t("cards-watching")}</p>
        ) : (
          <PlayerTag seat={seat}>
            <span dir="auto">{t("cards-points", { count: view.scores[seat] ?? 0 })}</span>
          </PlayerTag>
        )}
        <p>{t("cards-progress", { round: view.round, target: view.target })}</p>
      </footer>
      {held && (
        <SuitPicker
          hand={view.hand}
          pick={(suit) => play(held, suit)}
          cancel={() => setEight(null)}
        />
      )}
      {view.last_round && toMove !== null && summarised !== view.round && (
        <RoundSummary
          view={view}
          names={names}
          you={you}
          result={view.last_round}
          close={closeSummary}
        />
      )}
    </section>
  );
}
