import { t } from "@kickabout/kit";
import { type BoardProps, PlayerTag, turnGame, useMoveSound } from "@kickabout/kit/turns";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { AnswerForm } from "./answer-form";
import { useFittedText } from "./fitted-text";
import type { BanterAction, BanterReveal, BanterView } from "./generated/types";
import { translated } from "./ready-made";
import "./board.css";

type Props = BoardProps<BanterView, BanterAction>;

function Board(props: Props): JSX.Element {
  const { view, waiting, seat, turn, names, replayed } = props;
  const isOver = view.step === "over";
  const isAwaited = seat !== null && waiting.includes(seat) && !replayed;
  const sheet = useFittedText();
  useMoveSound(turn, "deal");
  useLayoutEffect(() => sheet.current?.scrollTo(0, 0), [view.step, view.round]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no control
    <section class="banter mirrored" aria-label={t("banter-title")} tabIndex={0} ref={sheet}>
      {!isOver && (
        <section class="round">
          <p class="count">{t("banter-round", { round: view.round, rounds: view.rounds })}</p>
          <h2 aria-live="polite">{translated(view.prompt)}</h2>
          {view.step === "voting" && <Ballot {...props} />}
          {view.step === "answering" && isAwaited && <AnswerForm key={view.round} {...props} />}
          {view.step === "answering" && view.own !== null && (
            <p class="own">
              <Words text={view.answers[view.own] ?? null} />
            </p>
          )}
        </section>
      )}
      {view.last && view.step !== "voting" && <Reveal last={view.last} names={names} />}
      <ul class="scores" aria-label={t("banter-points")}>
        {view.scores.map((score, its) => (
          <li key={its}>
            <PlayerTag seat={its}>
              <b>{score}</b>
            </PlayerTag>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Ballot({ view, legal, act }: Props): JSX.Element {
  const ownLast = [...view.answers.entries()].sort(
    ([one], [other]) => Number(one === view.own) - Number(other === view.own),
  );
  const call = useRef<HTMLParagraphElement>(null);
  const mayVote = legal.some((action) => action.kind === "vote");
  // Not an answer, for which one Enter too many would vote.
  useEffect(() => {
    if (document.activeElement === document.body) call.current?.focus({ preventScroll: true });
  }, [mayVote]);
  return (
    <>
      {mayVote && (
        <p ref={call} class="count" tabIndex={-1}>
          {t("banter-vote")}
        </p>
      )}
      <ul class="ballot" aria-label={t("banter-answers")}>
        {ownLast.map(([answer, text]) => {
          const vote = legal.find((action) => action.kind === "vote" && action.answer === answer);
          return (
            <li key={answer}>
              <button
                type="button"
                aria-pressed={view.vote === answer}
                aria-disabled={!vote}
                onClick={() => vote && act(vote)}
              >
                <Words text={text} />
                {view.own === answer && <small> {t("banter-yours")}</small>}
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Reveal({ last, names }: { last: BanterReveal; names: string[] }): JSX.Element {
  return (
    <section class="reveal" aria-label={t("banter-last-round")}>
      <h3>{translated(last.prompt)}</h3>
      {last.answers.length === 0 && <p class="muted">{t("banter-no-answers")}</p>}
      <ol>
        {last.answers.map(({ seat, text, voters }) => (
          <li key={seat}>
            <b class={voters.length > 0 ? "points" : "points none"} dir="ltr">
              +{voters.length}
            </b>
            <p>
              <Words text={text} />
              <small>
                <bdi>{names[seat]}</bdi>
              </small>
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A player's text is null once they have been erased. */
function Words({ text }: { text: string | null }): JSX.Element {
  return text === null ? <em>{t("banter-erased")}</em> : <bdi>{translated(text)}</bdi>;
}

export const views = turnGame<BanterView, BanterAction>(Board);
