// Text round the arena's edge: the players, the wall clock, one's own power-ups, and the calls.

import {
  minutesAndSeconds,
  rich,
  SeatName,
  seatClass,
  TeamMark,
  t,
  teamCssColour,
  teamName,
} from "@kickabout/kit";
import type { HudProps } from "@kickabout/kit/realtime";
import {
  count,
  DOWN,
  LEFT,
  RIGHT,
  secondsLeft,
  UP,
  usePart,
  yourSeat,
  yourTeam,
} from "@kickabout/kit/realtime";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { bindings, DROP } from "./controls";
import { Icon } from "./drawing";
import { POWERS } from "./events";
import { Follow } from "./follow";
import type { BomberView } from "./generated/types";
import { Minimap } from "./minimap";
import { Scores } from "./scores";
import { POWER_UPS } from "./shapes";
import "./hud.css";

type Props = HudProps<BomberView>;

const URGENT_SECONDS = 10;
/** The walls can be brought forward with a second's notice, so the warning outlasts their start. */
const WARNING_RINGS = 0.5;
/** The least speed of each level. Speeds 5 and 6 take the same time over a step. */
const SPEED_LEVELS = [4, 5, 7];

export function Hud(props: Props): JSX.Element | null {
  if (!usePart(props, () => true)) return null;
  const { running } = props.match;
  return (
    <div class="bomber-hud">
      <div class="edge">
        <Scores {...props} />
      </div>
      {running && <Minimap {...props} />}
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

function Powers(props: Props): JSX.Element | null {
  const { seat } = props.match;
  const part = usePart(props, ({ own, alive }) => ({
    own: { ...own, speed: SPEED_LEVELS.filter((least) => own.speed >= least).length },
    alive,
  }));
  if (seat === null || !part?.alive[seat]) return null;
  const sharesPage = yourSeat(props) === null;
  return (
    <ul aria-label={sharesPage ? t("bomber-powers") : t("bomber-your-powers")}>
      {sharesPage && (
        <li class="chip">
          <SeatName {...props} seat={seat} />
        </li>
      )}
      {POWERS.map((power) => (
        <li key={power} class="chip" title={t(`bomber-power-${power}`)}>
          <Icon shape={POWER_UPS[power]} />
          <span class="unseen">{t(`bomber-power-${power}`)}</span>
          <b key={part.own[power]}>{part.own[power]}</b>
        </li>
      ))}
    </ul>
  );
}

function Clock(props: Props): JSX.Element {
  const round = usePart(props, (view) => view.round) ?? 1;
  const seconds = usePart(props, (view) => (view.phase === "play" ? secondsLeft(view) : null));
  if (seconds === null) return <p class="chip">{t("bomber-round", { round })}</p>;
  return (
    <p class={seconds <= URGENT_SECONDS ? "chip urgent" : "chip"} role="timer">
      {seconds > 0
        ? t("bomber-walls-in", { time: minutesAndSeconds(seconds) })
        : t("bomber-walls-now")}
    </p>
  );
}

function Call(props: Props): JSX.Element | null {
  const { match, picture } = props;
  const held = useComputed(() => !!picture.value?.hold).value;
  const seconds = usePart(props, (view) => (view.phase === "countdown" ? count(view) : null));
  const over = usePart(props, (view) => view.phase === "round_over");
  const closing = usePart(
    props,
    (view) => view.phase === "play" && secondsLeft(view) <= 1 && view.walled < WARNING_RINGS,
  );
  const winner = usePart(props, (view) => view.round_winner);
  const rounds = usePart(props, (view) => view.rounds) ?? 1;
  if (held) return null;
  if (seconds !== null) {
    return (
      <div class="call">
        <p key={seconds} class="count">
          {seconds}
        </p>
        <p class="chip">{t("bomber-target", { rounds })}</p>
        {match.seat !== null && (
          <p class="chip keys">
            {t("bomber-keys", {
              walk: bindings.nameKeys(LEFT, UP, DOWN, RIGHT),
              drop: bindings.nameKeys(DROP),
            })}
          </p>
        )}
      </div>
    );
  }
  if (closing) {
    return (
      <div class="call" role="status">
        <p class="chip urgent warning">{t("bomber-walls-warning")}</p>
      </div>
    );
  }
  if (!over) return null;
  return (
    <div class="call" role="status">
      {winner === null ? (
        <p class="verdict">{t("bomber-no-winner")}</p>
      ) : (
        <Verdict {...props} seat={winner} />
      )}
    </div>
  );
}

function Verdict(props: Props & { seat: number }): JSX.Element {
  const { match, seat } = props;
  const team = match.players[seat]?.team ?? null;
  if (team === null) {
    return (
      <p class={`verdict ${seatClass(seat)}`}>
        {seat === yourSeat(props)
          ? t("bomber-you-win")
          : rich("bomber-player-wins", { name: <SeatName {...props} /> })}
      </p>
    );
  }
  const own = team === yourTeam(props);
  return (
    <p class="verdict" dir="auto" style={{ "--seat": teamCssColour(team) }}>
      <TeamMark team={team} />{" "}
      {own ? t("bomber-your-team-wins") : t("bomber-team-wins", { team: teamName(team) })}
    </p>
  );
}
