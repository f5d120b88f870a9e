import type { JSX } from "preact";
import type { FootballAction, FootballView } from "../../generated/protocol";
import { type BoardProps, PlayerTag, turnGame } from "../../turns";
import { Ball, Ground, Stroke } from "./drawing";
import { linesOf, onScreen, recentFrom, type Spot } from "./geometry";
import { type Offer, Steps } from "./steps";
import "./board.css";

type Props = BoardProps<FootballView, FootballAction>;

const ENDINGS = { goal: "Goal!", own_goal: "Own goal!", stuck: "Dead end!" };

function Board({ view, legal, toMove, seat, replayed, act }: Props): JSX.Element {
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
    view.bounce && toMove !== null && (playing && toMove === seat ? "Step again" : "Bounce");
  const call = view.ending ? ENDINGS[view.ending.by] : again;
  return (
    <div class="football">
      <svg class="pitch" viewBox="-4.4 -6.4 8.8 12.8" role="img" aria-label={describe(ball)}>
        <Ground home={home} />
        {seat !== null && (
          <g class="goal-names">
            <text y="-5.38">Score</text>
            <text y="5.62">Your goal</text>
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
      {[..."QWEA·DZXC"].map((key) => (key === "·" ? <i key={key} /> : <kbd key={key}>{key}</kbd>))}
      <small>or arrows + Enter</small>
    </div>
  );
}

function describe([x, y]: Spot): string {
  const up = y !== 0 && `${Math.abs(y)} ${y < 0 ? "up" : "down"}`;
  const across = x !== 0 && `${Math.abs(x)} ${x < 0 ? "left" : "right"}`;
  const offset = [up, across].filter(Boolean).join(" and ");
  return `Pitch. The ball is ${offset ? `${offset} from` : "at"} the centre.`;
}

export const views = turnGame<FootballView, FootballAction>(Board);
