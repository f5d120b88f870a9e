// Play over time, by game.

import type { JSX } from "preact";
import type { Activity as Days } from "../generated/api";
import { gameIds, gamePage } from "../shell/games";
import { Shown, useAnswer } from "./answer";
import { Key, Timeline } from "./columns";
import { FigureTable } from "./figure-table";
import { FilterForm, MATCH_FIELDS } from "./filter-form";
import { during, number, sum } from "./format";
import { Choice, type Choices } from "./parts";
import { filtered, useFilters } from "./use-filters";

const MEASURES: Choices = [
  ["", "Matches"],
  ["minutes", "Minutes played"],
];

export function Activity(): JSX.Element {
  const filters = useFilters();
  const { measure, ...query } = filters.applied;
  const answer = useAnswer<Days>(filtered("activity", query));
  return (
    <>
      {!answer.error && (
        <section class="card stack">
          <div class="row">
            <h2>Play by day</h2>
            <div class="admin-end">
              <Choice
                form={filters.form}
                name="measure"
                label="Measure"
                choices={MEASURES}
                chosen={() => filters.apply()}
              />
            </div>
          </div>
          <Shown answer={answer}>
            {(activity) => <Chart {...activity} measure={measure ? "minutes" : "matches"} />}
          </Shown>
        </section>
      )}
      <FilterForm
        label="Filter the chart"
        filters={filters}
        fields={[...MATCH_FIELDS, "bots"]}
        problem={answer.error}
      />
    </>
  );
}

function Chart({ period, days, measure }: Days & { measure: "minutes" | "matches" }): JSX.Element {
  if (days.length === 0) return <p class="muted">No matches, {during(period)}.</p>;
  // The history may hold a game that this page lacks.
  const games = [...new Set([...gameIds, ...days.map(({ game }) => game)])];
  const series = games.map((game, colour) => ({ name: gamePage(game).title, colour }));
  const rows = days.map((day) => ({
    date: day.date,
    values: games.map((game) => (game === day.game ? day[measure] : 0)),
  }));
  const totals = games.map((_, place) => sum(rows, ({ values }) => values[place] ?? 0));
  const title = measure === "minutes" ? "Minutes" : "Matches";
  return (
    <>
      <Timeline measure={title} period={period} series={series} rows={rows} />
      <Key series={series} totals={totals} />
      <FigureTable
        label="Play by day"
        columns={["Day", "Game", "Matches", "Minutes"]}
        rows={days.map(({ date, game, matches, minutes }) => [
          date,
          gamePage(game).title,
          number(matches),
          number(minutes),
        ])}
      />
    </>
  );
}
