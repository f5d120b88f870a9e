// The teams, the score and the clock.

import { minutesAndSeconds, TeamMark, t, teamCssColour, teamName } from "@kickabout/kit";
import { type HudProps, secondsLeft, usePart, yourTeam } from "@kickabout/kit/realtime";
import type { JSX } from "preact";
import { Call } from "./call";
import { URGENT_SECONDS } from "./events";
import type { FutsalView } from "./generated/types";
import "./hud.css";

type Props = HudProps<FutsalView>;

export function Hud(props: Props): JSX.Element {
  return (
    <div class="futsal-hud">
      <section class="scoreboard" aria-label={t("futsal-score")}>
        <Side {...props} team={0} />
        <Clock {...props} />
        <Side {...props} team={1} />
      </section>
      <div aria-live="polite">{props.match.running && <Call {...props} />}</div>
    </div>
  );
}

function Side(props: Props & { team: number }): JSX.Element {
  const { match, team } = props;
  const drawn = usePart(props, (view) => view.scores[team]) ?? 0;
  const score = match.result?.scores[match.players.findIndex((its) => its.team === team)] ?? drawn;
  const own = yourTeam(props) === team;
  return (
    <div class="tally" style={{ "--team": teamCssColour(team) }}>
      <span class="name">
        <TeamMark team={team} />
        <bdi>{teamName(team)}</bdi>
        {own && <small>{t("futsal-you")}</small>}
      </span>
      <b key={score} class="score">
        {score}
      </b>
    </div>
  );
}

function Clock(props: Props): JSX.Element {
  const seconds = usePart(props, ({ clock }) => secondsLeft({ timer: clock }));
  const golden = usePart(props, (view) => view.golden);
  if (seconds === null) return <p class="clock" />;
  return (
    <p
      class={`clock ${golden ? "golden" : seconds <= URGENT_SECONDS ? "urgent" : ""}`}
      role="timer"
    >
      {golden && <small>{t("futsal-golden")}</small>} {minutesAndSeconds(seconds)}
    </p>
  );
}
