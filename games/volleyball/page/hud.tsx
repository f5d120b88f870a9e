// Names, score, touches, the countdown and the call after each point.

import {
  rich,
  SeatName,
  type ShownMatch,
  seatClass,
  TeamMark,
  t,
  teamCssColour,
  teamName,
} from "@kickabout/kit";
import type { HudProps } from "@kickabout/kit/realtime";
import { count, LEFT, RIGHT, usePart, yourSeat } from "@kickabout/kit/realtime";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { bindings, JUMP } from "./controls";
import type { VolleyballView } from "./generated/types";
import "./hud.css";

type Props = HudProps<VolleyballView>;

const TOUCHES = [1, 2, 3];

export function Hud(props: Props): JSX.Element {
  return (
    <div class={hasTeams(props.match) ? "volleyball-hud four" : "volleyball-hud"}>
      <section class="scoreboard" aria-label={t("volleyball-score")}>
        <Side {...props} side={0} />
        <Side {...props} side={1} />
      </section>
      <div aria-live="polite">{props.match.running && <Call {...props} />}</div>
    </div>
  );
}

function hasTeams({ players }: ShownMatch): boolean {
  return players.some(({ team }) => team !== null);
}

/** By seat. */
function sidesIn({ players }: ShownMatch): number[] {
  return players.map(({ team }, seat) => team ?? seat);
}

/** Sets `--seat` over the colour of the side's class. */
function teamStyle(match: ShownMatch, side: number): Record<string, string> {
  return hasTeams(match) ? { "--seat": teamCssColour(side) } : {};
}

function SideName({ visit, match, side }: Props & { side: number }): JSX.Element {
  if (!hasTeams(match)) return <SeatName visit={visit} match={match} seat={side} />;
  return (
    <>
      <TeamMark team={side} /> <bdi>{teamName(side)}</bdi>
    </>
  );
}

function Side(props: Props & { side: number }): JSX.Element {
  const { match, side } = props;
  const score = usePart(props, (view) => view.scores[side]) ?? 0;
  const touches =
    usePart(props, ({ blobs }) =>
      blobs.reduce((sum, blob) => sum + (blob.side === side ? blob.touches : 0), 0),
    ) ?? 0;
  return (
    <div class={`tally ${seatClass(side)}`} style={teamStyle(match, side)}>
      <div class="tag">
        <span class="name">
          <SideName {...props} />
        </span>
        <span
          class="touches"
          role="img"
          aria-label={t("volleyball-touches", { touches, most: TOUCHES.length })}
        >
          {TOUCHES.map((touch) => (
            <i key={touch} class={touch <= touches ? "used" : undefined} />
          ))}
        </span>
      </div>
      <b key={score} class="score">
        {match.result?.scores[sidesIn(match).indexOf(side)] ?? score}
      </b>
    </div>
  );
}

function Call(props: Props): JSX.Element | null {
  const { match, picture } = props;
  const phase = useComputed(() => (picture.value?.hold ? null : picture.value?.view.phase)).value;
  const server = useComputed(() => picture.value?.view.server ?? 0).value;
  const seconds = useComputed(() => picture.value && count(picture.value.view)).value;
  const mine = server === sidesIn(match)[yourSeat(props) ?? -1];

  if (phase === "countdown") {
    return (
      <>
        <p key={seconds} class="call count">
          {seconds}
        </p>
        {match.seat !== null && (
          <p class="hint keys">
            {t("volleyball-keys", {
              move: bindings.nameKeys(LEFT, RIGHT),
              jump: bindings.nameKeys(JUMP),
            })}
          </p>
        )}
      </>
    );
  }
  if (phase === "serve" && mine) return <p class="hint">{t("volleyball-serve")}</p>;
  if (phase !== "point") return null;
  return (
    <p class={`call point ${seatClass(server)}`} style={teamStyle(match, server)}>
      {mine
        ? t("volleyball-your-point")
        : rich("volleyball-point", { name: <SideName {...props} side={server} /> })}
    </p>
  );
}
