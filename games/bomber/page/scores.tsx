// Who has won how many rounds and who is out: by player, or by team.

import { SeatName, TeamMark, t, teamName } from "@kickabout/kit";
import { type HudProps, usePart } from "@kickabout/kit/realtime";
import type { JSX } from "preact";
import { Icon } from "./drawing";
import type { BomberView } from "./generated/types";
import { walker } from "./shapes";

type Props = HudProps<BomberView>;

interface Entry {
  seat: number;
  score: number;
  alive: boolean;
  team: number | undefined;
}

const MOST_CHIPS = 16;
/** Beside oneself, in a crowd. */
const LEADERS = 3;

export function Scores(props: Props): JSX.Element {
  const part = usePart(props, ({ alive, scores, teams }) => ({ alive, scores, teams }));
  const all = (props.match.result?.scores ?? part?.scores ?? []).map(
    (score, seat): Entry => ({ seat, score, alive: !!part?.alive[seat], team: part?.teams[seat] }),
  );
  return part?.teams.length ? <Teams {...props} all={all} /> : <Players {...props} all={all} />;
}

function Players({ all, ...props }: Props & { all: Entry[] }): JSX.Element {
  const { players, seat: own } = props.match;
  const crowd = all.length > MOST_CHIPS;
  const leaders = all
    .filter(({ seat, score }) => score > 0 && seat !== own)
    .sort((a, b) => b.score - a.score);
  const shown = crowd
    ? [...all.filter(({ seat }) => seat === own), ...leaders.slice(0, LEADERS)]
    : all;
  const fit = shown.length > 8 ? "many two-rows" : shown.length > 4 ? "many" : undefined;
  return (
    <>
      <ul
        class={fit}
        style={{ "--columns": Math.ceil(shown.length / 2) }}
        aria-label={t("bomber-rounds-won")}
      >
        {shown.map(({ seat, score, alive }) => (
          <li key={seat} class={chipClass(seat === own, alive)} title={players[seat]?.name}>
            <Icon shape={walker(seat, "down")} />
            <SeatName {...props} seat={seat} />
            {!alive && <span class="unseen">{t("bomber-out")}</span>}
            <b key={score}>{score}</b>
          </li>
        ))}
      </ul>
      {crowd && (
        <p class="chip">
          {t("bomber-alive-of", {
            count: all.filter(({ alive }) => alive).length,
            all: all.length,
          })}
        </p>
      )}
    </>
  );
}

function Teams({ all, match }: Props & { all: Entry[] }): JSX.Element {
  const teams = [...new Set(all.flatMap(({ team }) => team ?? []))].sort();
  return (
    <ul class={teams.length > 2 ? "teams tight" : "teams"} aria-label={t("bomber-rounds-won")}>
      {teams.map((team) => {
        const members = all.filter((entry) => entry.team === team);
        const living = members.filter(({ alive }) => alive).length;
        const own = members.some(({ seat }) => seat === match.seat);
        const score = members[0]?.score;
        return (
          <li key={team} class={chipClass(own, living > 0)}>
            <TeamMark team={team} />
            <bdi>{teamName(team)}</bdi>
            <small title={t("bomber-alive")}>
              {living}/{members.length}
              <span class="unseen"> {t("bomber-between-counts")} </span>
            </small>
            <b key={score} title={t("bomber-rounds-won")}>
              {score}
            </b>
          </li>
        );
      })}
    </ul>
  );
}

function chipClass(own: boolean, alive: boolean): string {
  return `chip ${own ? "own" : ""} ${alive ? "" : "out"}`;
}
