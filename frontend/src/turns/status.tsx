// Whose turn it is, and their clock.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ShownView } from "../state/turns";
import type { ShownMatch } from "../state/visit";

const HURRY_SECONDS = 10;

export function TurnStatus({ match, shown }: { match: ShownMatch; shown: ShownView }): JSX.Element {
  const { to_move: toMove, seat, timeOutAtMs } = shown;
  const mine = toMove !== null && toMove === seat;
  return (
    <div class={`turn-status seat-${toMove ?? "none"}${mine ? " mine" : ""}`}>
      <p aria-live="polite" aria-atomic="true">
        {mine && "Your turn"}
        {!mine && toMove !== null && (
          <>
            <bdi>{match.players[toMove]?.name}</bdi>’s turn
          </>
        )}
      </p>
      {timeOutAtMs !== null && <Clock atMs={timeOutAtMs} />}
    </div>
  );
}

function Clock({ atMs }: { atMs: number }): JSX.Element {
  const secondsLeft = (): number => Math.max(0, Math.ceil((atMs - performance.now()) / 1000));
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(secondsLeft()), 200);
    return () => clearInterval(timer);
  }, [atMs]);
  const seconds = secondsLeft();
  return (
    <span class={seconds <= HURRY_SECONDS ? "turn-clock hurry" : "turn-clock"} role="timer">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
