// Names, score, touches, the countdown and the call after each point.

import { SeatName } from "@kickabout/kit";
import type { HudProps } from "@kickabout/kit/realtime";
import { count, LEFT, RIGHT } from "@kickabout/kit/realtime";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { bindings, JUMP } from "./controls";
import type { Seat } from "./field";
import type { VolleyballView } from "./generated/types";
import "./hud.css";

type Props = HudProps<VolleyballView>;

const TOUCHES = [1, 2, 3];

export function Hud(props: Props): JSX.Element {
  return (
    <div class="volleyball-hud">
      <section class="scoreboard" aria-label="Score">
        <Side {...props} seat={0} />
        <Side {...props} seat={1} />
      </section>
      <div aria-live="polite">{props.match.running && <Call {...props} />}</div>
    </div>
  );
}

function Side({ visit, match, picture, seat }: Props & { seat: Seat }): JSX.Element {
  const score = useComputed(() => picture.value?.scores[seat] ?? 0).value;
  const touches = useComputed(() => picture.value?.view.blobs[seat].touches ?? 0).value;
  return (
    <div class={`team seat-${seat}`}>
      <div class="tag">
        <span class="name">
          <SeatName visit={visit} match={match} seat={seat} />
        </span>
        <span class="touches" role="img" aria-label={`${touches} of ${TOUCHES.length} touches`}>
          {TOUCHES.map((touch) => (
            <i key={touch} class={touch <= touches ? "used" : undefined} />
          ))}
        </span>
      </div>
      <b key={score} class="score">
        {match.result?.scores[seat] ?? score}
      </b>
    </div>
  );
}

function Call({ visit, match, picture }: Props): JSX.Element | null {
  const phase = useComputed(() => (picture.value?.hold ? null : picture.value?.view.phase)).value;
  const server = useComputed(() => picture.value?.view.server ?? 0).value;
  const seconds = useComputed(() => picture.value && count(picture.value.view)).value;
  const mine = server === match.seat;

  if (phase === "countdown") {
    return (
      <>
        <p key={seconds} class="call count">
          {seconds}
        </p>
        {match.seat !== null && (
          <p class="hint keys">
            {bindings.nameKeys(LEFT, RIGHT)} to move, {bindings.nameKeys(JUMP)} to jump
          </p>
        )}
      </>
    );
  }
  if (phase === "serve" && mine) return <p class="hint">Your serve: jump into the ball</p>;
  if (phase !== "point") return null;
  return (
    <p class={`call point seat-${server}`}>
      {mine ? (
        "Your point!"
      ) : (
        <>
          <SeatName visit={visit} match={match} seat={server} /> scores
        </>
      )}
    </p>
  );
}
