import type { JSX } from "preact";
import type { Minutes, Connections as Reports } from "../generated/api";
import { linkTo } from "./address";
import type { Query } from "./api";
import { Columns, Key, Timeline } from "./columns";
import { FigureTable } from "./figure-table";
import { during, number, share } from "./format";
import { Meter } from "./meter";
import { PlayerLink, Table } from "./parts";
import { Question } from "./question";

const POOR = { name: "Poor", colour: 0 };
const SERIES = [POOR, { name: "Good", colour: 4 }];

const valuesOf = ({ all, poor }: Minutes): number[] => [poor, all - poor];
const cellsOf = (minutes: Minutes): string[] => valuesOf(minutes).map(number);
const hourName = (hour: number): string => `${String(hour).padStart(2, "0")}:00`;

export function Connections(): JSX.Element {
  return (
    <Question<Reports>
      title="Who has a poor connection, and when?"
      route="connections"
      fields={["player", "room", "dates", "game"]}
    >
      {(reports, applied) =>
        reports.players.length === 0 ? (
          <p class="muted">No page reported on its connection, {during(reports.period)}.</p>
        ) : (
          <>
            <Who {...reports} applied={applied} />
            <When {...reports} />
          </>
        )
      }
    </Question>
  );
}

function Who({ period, poor_from, players, applied }: Reports & { applied: Query }): JSX.Element {
  return (
    <>
      <p class="muted">
        Those with the most poor minutes, {during(period)}. A player’s match is poor if its mean
        ping reaches {poor_from.rtt_ms} ms, its jitter {poor_from.jitter_ms} ms or its loss{" "}
        {poor_from.loss_pct}%.
      </p>
      <Table
        label="Connections by player"
        columns={["Player", "Poor minutes", "Ping", "Jitter", "Loss", "On UDP", "When"]}
        rows={players.map(({ id, name, minutes: { all, poor }, means, udp_pct }) => [
          <PlayerLink key={id} id={id} name={name} />,
          <>
            <Meter parts={[{ ...POOR, share: poor / all }]} />
            <b>{number(poor)}</b> of {number(all)}
          </>,
          `${Math.round(means.rtt_ms)} ms`,
          `${Math.round(means.jitter_ms)} ms`,
          `${number(means.loss_pct)}%`,
          share(udp_pct, 100),
          <a key="when" href={linkTo("insights/connections", { ...applied, player: id })}>
            Their times
          </a>,
        ])}
        folds
      />
    </>
  );
}

function When({ period, days, hours }: Reports): JSX.Element {
  const dates = Object.entries(days);
  const byHour = "Minutes by the hour in which the match ended";
  return (
    <>
      <h3>When</h3>
      <Key series={SERIES} />
      <Timeline
        measure="Minutes"
        period={period}
        series={SERIES}
        rows={dates.map(([date, minutes]) => ({ date, values: valuesOf(minutes) }))}
      />
      <FigureTable
        label="Connections by day"
        columns={["Day", "Poor minutes", "Good minutes"]}
        rows={dates.map(([date, minutes]) => [date, ...cellsOf(minutes)])}
      />
      <p class="muted" aria-hidden="true">
        {byHour}
      </p>
      <Columns
        label={byHour}
        series={SERIES}
        pieces={hours.flatMap((minutes, column) =>
          valuesOf(minutes).map((value, series) => ({ column, series, value })),
        )}
        columns={hours.length}
        nameOf={hourName}
      />
      <FigureTable
        label="Connections by hour"
        columns={["Hour", "Poor minutes", "Good minutes"]}
        rows={hours.map((minutes, hour) => [hourName(hour), ...cellsOf(minutes)])}
      />
    </>
  );
}
