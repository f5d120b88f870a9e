import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Standing, Leaderboard as Standings } from "../generated/api";
import { Problem, refresh, Shown, useAnswer } from "./answer";
import { type Query, withQuery, zone } from "./api";
import { Filters } from "./filters";
import { share } from "./format";
import { type Choices, Form, GAMES, PlayerLink, Table, usualOf, ZoneNote } from "./parts";

const BOTS: Choices = [
  ["", "Left out"],
  ["true", "Counted"],
];

const form = signal<Query>({ game: usualOf(GAMES) });
const applied = signal(form.value);

export function Leaderboard(): JSX.Element {
  const answer = useAnswer<Standings>(withQuery("leaderboard", { ...applied.value, tz: zone }));
  const submit = (): void => {
    applied.value = form.value;
    refresh();
  };
  return (
    <>
      <Form label="Filter the leaderboard" submit={submit}>
        {/* A choice is whole as soon as it is made, unlike a text. */}
        <div onChange={({ target }) => target instanceof HTMLSelectElement && submit()}>
          <Filters form={form} bots={{ label: "With bots", choices: BOTS }} />
        </div>
        <Problem text={answer.error} />
        <div class="row">
          <button type="submit" class="primary">
            Show
          </button>
          <small class="muted">A club’s room and a game add this season’s ratings.</small>
          <ZoneNote />
        </div>
      </Form>
      {!answer.error && (
        <section class="card stack">
          <Shown answer={answer}>{({ players }) => <Board players={players} />}</Shown>
        </section>
      )}
    </>
  );
}

function Board({ players }: { players: Standing[] }): JSX.Element {
  const isRated = players.some(({ rating }) => typeof rating === "number");
  return (
    <Table
      label="Leaderboard"
      columns={["#", "Player", "Won", "Played", "Win rate", ...(isRated ? ["Rating"] : [])]}
      rows={players.map((player, place) => [
        place + 1,
        <PlayerLink key={player.id} {...player} />,
        player.won,
        player.played,
        share(player.won, player.played),
        ...(isRated ? [player.rating?.toFixed(1) ?? "–"] : []),
      ])}
      empty="No matches count towards this board yet."
      folds={isRated}
    />
  );
}
