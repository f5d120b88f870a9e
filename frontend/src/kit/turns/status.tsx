// Whose turn it is, and their clock.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ShownMatch } from "../../session/match";
import type { ShownView } from "../../session/turns";
import type { Visit } from "../../session/visit";
import { rich, t } from "../../words/say";
import { play } from "../sound/play";
import { minutesAndSeconds } from "../ui/minutes";
import { SeatName } from "../ui/seat-name";
import { useSecondsLeft } from "../ui/seconds-left";
import { useTurnCue } from "./your-turn";

const HURRY_SECONDS = 10;
/** Under the shortest clock, so that no turn starts with it. */
const WARNING_SECONDS = 5;

interface StatusProps {
  visit: Visit;
  match: ShownMatch;
  shown: ShownView;
  paused: boolean;
}

export function TurnStatus({ visit, match, shown, paused }: StatusProps): JSX.Element {
  const { to_move: toMove, seat, timeOutAtMs } = shown;
  const mine = toMove !== null && toMove === seat;
  const others = mine ? 0 : (shown.waiting?.length ?? 1);
  useTurnCue(mine);
  return (
    <div class={`turn-status seat-${toMove ?? "none"}${mine ? " mine" : ""}`}>
      <p aria-live="polite" aria-atomic="true">
        {mine && t("turn-yours")}
        {others > 1 && t("turn-of-many", { count: others })}
        {others === 1 &&
          toMove !== null &&
          rich("turn-of", { name: <SeatName visit={visit} match={match} seat={toMove} /> })}
      </p>
      {timeOutAtMs !== null && !paused && <Clock atMs={timeOutAtMs} mine={mine} />}
    </div>
  );
}

function Clock({ atMs, mine }: { atMs: number; mine: boolean }): JSX.Element {
  const seconds = useSecondsLeft(atMs);
  const warning = mine && seconds <= WARNING_SECONDS;
  useEffect(() => {
    if (warning) play("hurry");
  }, [warning]);
  return (
    <>
      <span class={seconds <= HURRY_SECONDS ? "turn-clock hurry" : "turn-clock"} role="timer">
        {minutesAndSeconds(seconds)}
      </span>
      <span class="unseen" aria-live="assertive">
        {warning && t("turn-warning", { seconds: WARNING_SECONDS })}
      </span>
    </>
  );
}
