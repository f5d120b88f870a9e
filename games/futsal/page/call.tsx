// What the referee has to say: the countdown, who kicks off, who scored, and the golden goal.

import { SeatName, TeamMark, teamCssColour, teamName } from "@kickabout/kit";
import {
  count,
  DOWN,
  type HudProps,
  LEFT,
  RIGHT,
  UP,
  usePart,
  yourTeam,
} from "@kickabout/kit/realtime";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { bindings, KICK } from "./controls";
import type { FutsalView } from "./generated/types";
import { replaying } from "./replaying";

type Props = HudProps<FutsalView>;

/** A golden goal is announced for three seconds. Its five minutes copy `GOLDEN_TICKS` in the rules. */
const GOLDEN_NEWS_UNTIL = (5 * 60 - 3) * 60;

export function Call(props: Props): JSX.Element | null {
  const { picture } = props;
  const phase = useComputed(() => (picture.value?.hold ? null : picture.value?.view.phase)).value;
  const kickingOff = usePart(props, (view) => view.kicking_off) ?? 0;
  const goldenIsNews = usePart(props, ({ golden, clock }) => golden && clock > GOLDEN_NEWS_UNTIL);
  const ownTeam = yourTeam(props);

  if (phase === "countdown") return <Countdown {...props} ownTeam={ownTeam} />;
  if (phase === "goal") {
    return (
      <div class="call">
        <p class="shout" style={{ "--team": teamCssColour(1 - kickingOff) }}>
          Goal!
        </p>
        <p class="chip">
          <Scorer {...props} />
        </p>
      </div>
    );
  }
  if (phase === "replay" && replaying.value) {
    return (
      <div class="replaying">
        <p class="hint chip">
          <b>Replay</b> <Scorer {...props} />
        </p>
      </div>
    );
  }
  if (phase !== "kick_off" && phase !== "play") return null;
  return (
    <>
      {goldenIsNews && <p class="call chip golden">Golden goal: the next one wins</p>}
      {phase === "kick_off" && (
        <p class="hint chip">
          <TeamMark team={kickingOff} />
          {kickingOff === ownTeam ? "Your" : `${teamName(kickingOff)}’s`} kick-off
        </p>
      )}
    </>
  );
}

function Countdown(props: Props & { ownTeam: number | null }): JSX.Element {
  const { ownTeam } = props;
  const seconds = usePart(props, count);
  const goals = usePart(props, (view) => view.goals);
  return (
    <>
      <div class="call">
        <p key={seconds} class="count">
          {seconds}
        </p>
        <p class="chip">
          {goals === 1 ? "The first goal wins" : `First to ${goals} goals`}
          {ownTeam !== null && `. You shoot to the ${ownTeam === 0 ? "right" : "left"}`}
        </p>
      </div>
      {ownTeam !== null && (
        <p class="hint chip keys">
          {bindings.nameKeys(LEFT, UP, DOWN, RIGHT)} to run, {bindings.nameKeys(KICK)} to kick
        </p>
      )}
    </>
  );
}

function Scorer(props: Props): JSX.Element {
  const seat = usePart(props, (view) => view.scorer);
  const conceded = usePart(props, (view) => view.kicking_off) ?? 0;
  const ownGoal = props.match.players[seat ?? -1]?.team === conceded;
  return (
    <>
      <TeamMark team={1 - conceded} named />
      {seat === null && teamName(1 - conceded)}
      {ownGoal && "Own goal by "}
      {seat !== null && <SeatName {...props} seat={seat} />}
      {!ownGoal && " scores"}
    </>
  );
}
