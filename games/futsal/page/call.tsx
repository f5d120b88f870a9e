// What the referee has to say: the countdown, who kicks off, who scored, and the golden goal.

import { rich, SeatName, TeamMark, t, teamCssColour, teamName } from "@kickabout/kit";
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
          {t("futsal-goal")}
        </p>
        <p class="chip" dir="auto">
          <Scorer {...props} />
        </p>
      </div>
    );
  }
  if (phase === "replay" && replaying.value) {
    return (
      <div class="replaying">
        <p class="hint chip" dir="auto">
          <b>{t("futsal-replay")}</b> <Scorer {...props} />
        </p>
      </div>
    );
  }
  if (phase !== "kick_off" && phase !== "play") return null;
  return (
    <>
      {goldenIsNews && <p class="call chip golden">{t("futsal-golden-news")}</p>}
      {phase === "kick_off" && (
        <p class="hint chip" dir="auto">
          <TeamMark team={kickingOff} />
          {kickingOff === ownTeam
            ? t("futsal-your-kick-off")
            : t("futsal-kick-off", { team: teamName(kickingOff) })}
        </p>
      )}
    </>
  );
}

function Countdown(props: Props & { ownTeam: number | null }): JSX.Element {
  const { ownTeam } = props;
  const seconds = usePart(props, count);
  const goals = usePart(props, (view) => view.goals) ?? 1;
  return (
    <>
      <div class="call">
        <p key={seconds} class="count">
          {seconds}
        </p>
        <p class="chip">
          {t("futsal-target", { goals })}
          {ownTeam !== null && `. ${t(ownTeam === 0 ? "futsal-shoot-right" : "futsal-shoot-left")}`}
        </p>
      </div>
      {ownTeam !== null && (
        <p class="hint chip keys">
          {t("futsal-keys", {
            run: bindings.nameKeys(LEFT, UP, DOWN, RIGHT),
            kick: bindings.nameKeys(KICK),
          })}
        </p>
      )}
    </>
  );
}

function Scorer(props: Props): JSX.Element {
  const seat = usePart(props, (view) => view.scorer);
  const conceded = usePart(props, (view) => view.kicking_off) ?? 0;
  const ownGoal = props.match.players[seat ?? -1]?.team === conceded;
  const name = seat === null ? teamName(1 - conceded) : <SeatName {...props} seat={seat} />;
  return (
    <>
      <TeamMark team={1 - conceded} named />
      {ownGoal ? rich("futsal-own-goal", { name }) : rich("futsal-scorer", { name })}
    </>
  );
}
