// Text round the arena's edge: the players, the wall clock, one's own power-ups, and the calls.

import { minutesAndSeconds, SeatName, seatClass } from "@kickabout/kit";
import type { HudProps } from "@kickabout/kit/realtime";
import { count, DOWN, LEFT, RIGHT, secondsLeft, UP, usePart } from "@kickabout/kit/realtime";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { bindings, DROP } from "./controls";
import { Icon } from "./drawing";
import { Follow } from "./follow";
import type { BomberView } from "./generated/types";
import { POWER_UPS, walker } from "./shapes";
import "./hud.css";

type Props = HudProps<BomberView>;

const URGENT_SECONDS = 10;
const MOST_CHIPS = 8;
/** Beside oneself, in a crowd. */
const LEADERS = 3;
const POWERS = [
  ["bombs", "Bombs"],
  ["flame", "Flame"],
  ["speed", "Speed"],
] as const;

export function Hud(props: Props): JSX.Element | null {
  if (!usePart(props, () => true)) return null;
  const { running } = props.match;
  return (
    <div class="bomber-hud">
      <div class="edge">
        <Players {...props} />
      </div>
      {running && <Call {...props} />}
      {running && (
        <div class="edge">
          <Powers {...props} />
          {props.visit && <Follow {...props} visit={props.visit} />}
          <Clock {...props} />
        </div>
      )}
    </div>
  );
}

function Players(props: Props): JSX.Element {
  const { players, seat: own, result } = props.match;
  const alive = usePart(props, (view) => view.alive) ?? [];
  const drawnScores = usePart(props, (view) => view.scores) ?? [];
  const all = (result?.scores ?? drawnScores).map((score, seat) => ({ score, seat }));
  const crowd = all.length > MOST_CHIPS;
  const leaders = all
    .filter(({ seat, score }) => score > 0 && seat !== own)
    .sort((a, b) => b.score - a.score);
  const shown = crowd
    ? [...all.filter(({ seat }) => seat === own), ...leaders.slice(0, LEADERS)]
    : all;
  return (
    <>
      <ul class={shown.length > 4 ? "many" : undefined} aria-label="Rounds won">
        {shown.map(({ seat, score }) => (
          <li
            key={seat}
            class={`chip ${seat === own ? "own" : ""} ${alive[seat] ? "" : "out"}`}
            title={players[seat]?.name}
          >
            <Icon shape={walker(seat, "down")} />
            <SeatName {...props} seat={seat} />
            {!alive[seat] && <span class="unseen">out</span>}
            <b key={score}>{score}</b>
          </li>
        ))}
      </ul>
      {crowd && (
        <p class="chip">
          {alive.filter(Boolean).length} of {all.length} alive
        </p>
      )}
    </>
  );
}

function Powers(props: Props): JSX.Element | null {
  const { seat } = props.match;
  const part = usePart(props, ({ own, alive }) => ({ own, alive }));
  if (seat === null || !part?.alive[seat]) return null;
  return (
    <ul aria-label="Your power-ups">
      {POWERS.map(([power, label]) => (
        <li key={power} class="chip" title={label}>
          <Icon shape={POWER_UPS[power]} />
          <span class="unseen">{label}</span>
          <b key={part.own[power]}>{part.own[power]}</b>
        </li>
      ))}
    </ul>
  );
}

function Clock(props: Props): JSX.Element {
  const round = usePart(props, (view) => view.round);
  const seconds = usePart(props, (view) => (view.phase === "play" ? secondsLeft(view) : null));
  if (seconds === null) return <p class="chip">Round {round}</p>;
  return (
    <p class={seconds <= URGENT_SECONDS ? "chip urgent" : "chip"} role="timer">
      {seconds > 0 ? `Walls in ${minutesAndSeconds(seconds)}` : "Walls closing!"}
    </p>
  );
}

function Call(props: Props): JSX.Element | null {
  const { match, picture } = props;
  const held = useComputed(() => !!picture.value?.hold).value;
  const seconds = usePart(props, (view) => (view.phase === "countdown" ? count(view) : null));
  const over = usePart(props, (view) => view.phase === "round_over");
  const winner = usePart(props, (view) => view.round_winner);
  const rounds = usePart(props, (view) => view.rounds);
  if (held) return null;
  if (seconds !== null) {
    return (
      <div class="call">
        <p key={seconds} class="count">
          {seconds}
        </p>
        <p class="chip">First to win {rounds === 1 ? "a round" : `${rounds} rounds`}</p>
        {match.seat !== null && (
          <p class="chip keys">
            {bindings.nameKeys(LEFT, UP, DOWN, RIGHT)} to walk, {bindings.nameKeys(DROP)} for a bomb
          </p>
        )}
      </div>
    );
  }
  if (!over) return null;
  return (
    <div class="call" role="status">
      {winner === null ? (
        <p class="verdict">Nobody survived</p>
      ) : (
        <p class={`verdict ${seatClass(winner)}`}>
          {winner === match.seat ? (
            "You win"
          ) : (
            <>
              <SeatName {...props} seat={winner} /> wins
            </>
          )}{" "}
          the round
        </p>
      )}
    </div>
  );
}
