// Play over time, by game.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Day, Activity as Days } from "../generated/api";
import { seatClass } from "../kit/ui/seat-colour";
import { gameIds, gamePage } from "../shell/games";
import { Problem, refresh, Shown, useAnswer } from "./answer";
import { type Query, withQuery, zone } from "./api";
import { DAY_MS, type Measure, stack } from "./bars";
import { Filters } from "./filters";
import { number } from "./format";
import { Choice, type Choices, Form, Table, ZoneNote } from "./parts";

/** What the server covers when it is given no dates. */
const USUAL_DAYS = 30;
const MEASURES: Choices = [
  ["", "Matches"],
  ["minutes", "Minutes played"],
];

const form = signal<Query>({});
const applied = signal<Query>({});
const display = signal<Query>({});

export function Activity(): JSX.Element {
  const answer = useAnswer<Days>(withQuery("activity", { ...applied.value, tz: zone }));
  const submit = (): void => {
    applied.value = form.value;
    refresh();
  };
  return (
    <>
      {!answer.error && (
        <section class="card stack">
          <div class="row">
            <h2>Play by day</h2>
            <div class="admin-end">
              <Choice form={display} name="measure" label="Measure" choices={MEASURES} />
            </div>
          </div>
          <Shown answer={answer}>
            {({ days }) =>
              days.length ? <Chart days={days} /> : <p class="muted">No matches on these days.</p>
            }
          </Shown>
        </section>
      )}
      <Form label="Filter the chart" submit={submit}>
        <Filters form={form} />
        <Problem text={answer.error} />
        <div class="row">
          <button type="submit" class="primary">
            Show
          </button>
          <small class="muted">Without dates, the last {USUAL_DAYS} days.</small>
          <ZoneNote />
        </div>
      </Form>
    </>
  );
}

function usualReach(): string[] {
  const now = new Date();
  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return [USUAL_DAYS - 1, 0].map((ago) =>
    new Date(today - ago * DAY_MS).toISOString().slice(0, 10),
  );
}

function Chart({ days }: { days: Day[] }): JSX.Element {
  const measure: Measure = display.value.measure ? "minutes" : "matches";
  const dated = applied.value.from?.trim() || applied.value.to?.trim();
  const { span, first, last, top, pieces } = stack(days, measure, dated ? [] : usualReach());
  // The history may hold a game that this page lacks.
  const games = [...new Set([...gameIds, ...days.map(({ game }) => game)])];
  const total = (game: string): number =>
    days.reduce((sum, day) => sum + (day.game === game ? day[measure] : 0), 0);
  return (
    <>
      <div class="admin-chart">
        <div class="admin-scale muted" aria-hidden="true">
          <span>{number(top)}</span>
          <span>{number(top / 2)}</span>
          <span>0</span>
        </div>
        <svg
          viewBox={`0 0 ${span} ${top}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={`Bar chart of ${measure} by day and game, from ${first} to ${last}`}
        >
          <path d={`M0,0H${span}M0,${top / 2}H${span}M0,${top}H${span}`} />
          {pieces.map(({ day, column, base }) => (
            <rect
              key={day.date + day.game}
              class={seatClass(games.indexOf(day.game))}
              x={column + 0.1}
              y={top - base - day[measure]}
              width={0.8}
              height={day[measure]}
            >
              <title>{`${day.date}, ${gamePage(day.game).title}: ${number(day[measure])}`}</title>
            </rect>
          ))}
        </svg>
        <div class="admin-dates muted" aria-hidden="true">
          <span>{first}</span>
          {span > 1 && <span>{last}</span>}
        </div>
      </div>
      <ul class="row admin-key" aria-label="Totals">
        {games.map((game, place) => (
          <li key={game} class={seatClass(place)}>
            {gamePage(game).title} <b>{number(total(game))}</b>
          </li>
        ))}
      </ul>
      <details>
        <summary>The figures as a table</summary>
        <Table
          label="Play by day"
          columns={["Day", "Game", "Matches", "Minutes"]}
          rows={days.map(({ date, game, matches, minutes }) => [
            date,
            gamePage(game).title,
            number(matches),
            number(minutes),
          ])}
        />
      </details>
    </>
  );
}
