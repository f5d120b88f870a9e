import { t } from "@kickabout/kit";
import { type BoardProps, PlayerTag, turnGame, useMoveSound } from "@kickabout/kit/turns";
import type { JSX } from "preact";
import { Ball, Ground, Stroke } from "./drawing";
import type { FootballAction, FootballView } from "./generated/types";
import { linesOf, onScreen, recentFrom } from "./geometry";
import { bindings } from "./keys";
import { type Offer, Steps } from "./steps";
import { describeBall, describeTurn } from "./words";
import "./board.css";

type Props = BoardProps<FootballView, FootballAction>;

function Board(props: Props): JSX.Element {
  const { view, legal, turn, toMove, seat, replayed, timedOut, act } = props;
  const home = seat ?? 0;
  const ball = onScreen(view.ball, home);
  const lines = linesOf(view.path, home);
  const recent = recentFrom(lines, view.bounce);
  const offers = legal.map((action): Offer => {
    const [x, y] = onScreen(action.to, home);
    return { by: [x - ball[0], y - ball[1]], take: () => act(action) };
  });
  const playing = seat !== null && toMove !== null && !replayed;
  const again =
    view.bounce &&
    toMove !== null &&
    (playing && toMove === seat ? t("football-again") : t("football-bounce"));
  const call = view.ending
    ? t(`football-end-${view.ending.by}`)
    : again || (timedOut && t("football-timed-out"));
  const names = props.names.map((name, its) => {
    if (playing && its === seat) return timedOut ? t("football-your-clock") : null;
    return timedOut ? t("football-clock", { name }) : name;
  });
  useMoveSound(turn, lines.length === 0 ? null : view.bounce ? "knock" : "kick");
  return (
    <div class="football">
      <svg
        class="pitch"
        viewBox="-4.4 -6.4 8.8 12.8"
        role="img"
        aria-label={`${t("football-pitch")} ${describeBall(ball)}`}
      >
        <Ground home={home} />
        {seat !== null && !replayed && (
          <g class="goal-names">
            <text y="-5.38">{t("football-score-here")}</text>
            <text y="5.62">{t("football-your-goal")}</text>
          </g>
        )}
        <g class="lines">
          {lines.map((line, index) => (
            <Stroke key={index} line={line} look={index < recent ? "old" : "recent"} />
          ))}
        </g>
        {view.ending && <circle class="burst" cx={ball[0]} cy={ball[1]} r="0.4" />}
        <Ball at={ball} />
      </svg>
      <Keeper seat={1 - home} end="top" />
      <Keeper seat={home} end="bottom" />
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {describeTurn(lines, names)}
      </p>
      <p class={`call ${ball[1] > 0 ? "bottom" : "top"}`} aria-live="polite">
        {call && <span key={lines.length}>{call}</span>}
      </p>
      {playing && <KeyMap />}
      {playing && <Steps ball={ball} offers={offers} />}
    </div>
  );
}

/** Whose goal this is, and what their lines look like. */
function Keeper({ seat, end }: { seat: number; end: "top" | "bottom" }): JSX.Element {
  return (
    <div class={`keeper ${end}`}>
      <PlayerTag seat={seat}>
        <svg viewBox="-0.15 -0.15 0.8 0.3" aria-hidden="true">
          <Stroke line={{ from: [0, 0], to: [0.5, 0], seat }} look="recent" />
        </svg>
      </PlayerTag>
    </div>
  );
}

function KeyMap(): JSX.Element {
  return (
    <div class="key-map" aria-hidden="true">
      {bindings.controls.map((control) => (
        <kbd key={control.label}>{bindings.nameKeys(control)}</kbd>
      ))}
      <small>{t("football-or-arrows")}</small>
    </div>
  );
}

export const views = turnGame<FootballView, FootballAction>(Board, bindings);
