import type { JSX } from "preact";
import type { Returning as Weeks } from "../generated/api";
import { Key, Timeline } from "./columns";
import { FigureTable } from "./figure-table";
import { during, number, share } from "./format";
import { Question } from "./question";

const SERIES = [
  { name: "Stayed", colour: 1 },
  { name: "Back", colour: 4 },
  { name: "New", colour: 3 },
];

export function Returning(): JSX.Element {
  return (
    <Question<Weeks>
      title="How many come back each week?"
      route="returning"
      fields={["dates", "game", "room"]}
    >
      {(weeks) => <Chart {...weeks} />}
    </Question>
  );
}

function Chart({ period, weeks }: Weeks): JSX.Element {
  if (weeks.length === 0) return <p class="muted">Nobody played, {during(period)}.</p>;
  const rows = weeks.map(({ monday, stayed, returned, new: fresh }) => ({
    date: monday,
    values: [stayed, returned, fresh],
    cameBack: share(stayed + returned, stayed + returned + fresh),
  }));
  return (
    <>
      <Timeline measure="People" unit="week" period={period} series={SERIES} rows={rows} />
      <Key series={SERIES} />
      <FigureTable
        label="People by week"
        columns={["Week of", ...SERIES.map(({ name }) => name), "Not new"]}
        rows={rows.map(({ date, values, cameBack }) => [date, ...values.map(number), cameBack])}
      />
      <small class="muted">
        Those who stayed had played the week before; those who are back had missed it. Weeks start
        on Monday, and the last may not be over. Someone on a device that they have not linked
        counts as new.
      </small>
    </>
  );
}
