import type { JSX } from "preact";
import type { Meetings, HeadToHead as Rivalry } from "../generated/api";
import { gamePage } from "../shell/games";
import { Key, Timeline } from "./columns";
import { FigureTable } from "./figure-table";
import { during, number, sum } from "./format";
import { Meter } from "./meter";
import { PlayerLink, Table } from "./parts";
import { Question } from "./question";

const OUTCOMES = ["Won", "Lost", "Neither won", "As teammates"];
const COLOURS = [4, 0, 7, 3];

/** In the order of `OUTCOMES`. */
function tally(days: Meetings[]): number[] {
  const [won, lost] = [sum(days, (day) => day.won), sum(days, (day) => day.lost)];
  return [won, lost, sum(days, (day) => day.played) - won - lost, sum(days, (day) => day.together)];
}

export function HeadToHead(): JSX.Element {
  return (
    <Question<Rivalry>
      title="How do two players fare against each other?"
      route="head-to-head"
      fields={["player", "opponent", "dates", "game"]}
      lack={({ player, opponent }) => (player && opponent ? null : "Choose two players.")}
    >
      {(rivalry) => <Record {...rivalry} />}
    </Question>
  );
}

function Record({ period, player, opponent, days }: Rivalry): JSX.Element {
  if (days.length === 0) return <p class="muted">These two did not meet, {during(period)}.</p>;
  const series = OUTCOMES.map((name, place) => ({ name, colour: COLOURS[place] ?? 0 }));
  const games = [...new Set(days.map(({ game }) => game))];
  const gameRow = (game: string): (string | JSX.Element)[] => {
    const values = tally(days.filter((day) => day.game === game));
    const all = sum(values, (value) => value);
    const parts = series.map((one, place) => ({ ...one, share: (values[place] ?? 0) / all }));
    return [
      <>
        {gamePage(game).title}
        <Meter parts={parts} />
      </>,
      ...values.map(number),
    ];
  };
  const rows = days.map((day) => ({ date: day.date, game: day.game, values: tally([day]) }));
  return (
    <>
      <p>
        <PlayerLink {...player} /> against <PlayerLink {...opponent} />
      </p>
      <Key series={series} totals={tally(days)} />
      <Table label="By game" columns={["Game", ...OUTCOMES]} rows={games.map(gameRow)} folds />
      <Timeline measure="Matches" period={period} series={series} rows={rows} />
      <FigureTable
        label="By day"
        columns={["Day", "Game", ...OUTCOMES]}
        rows={rows.map(({ date, game, values }) => [date, gamePage(game).title, ...values])}
        folds
      />
    </>
  );
}
