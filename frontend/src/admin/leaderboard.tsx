import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Leaderboard as Standings } from "../generated/api";
import { Shown, useAnswer } from "./answer";
import { type Query, withQuery } from "./api";
import { share } from "./format";
import { Choice, type Choices, GAMES, PlayerLink, Table, usualOf } from "./parts";

const BOTS: Choices = [
  ["", "Left out"],
  ["true", "Counted"],
];

const form = signal<Query>({ game: usualOf(GAMES) });

export function Leaderboard(): JSX.Element {
  const answer = useAnswer<Standings>(withQuery("leaderboard", form.value));
  return (
    <section class="card stack">
      <div class="admin-fields">
        <Choice form={form} name="game" label="Game" choices={GAMES} />
        <Choice form={form} name="bots" label="Matches with bots" choices={BOTS} />
      </div>
      <Shown answer={answer}>
        {({ players }) => (
          <Table
            label="Leaderboard"
            columns={["#", "Player", "Won", "Played", "Win rate"]}
            rows={players.map((player, place) => [
              place + 1,
              <PlayerLink key={player.id} {...player} />,
              player.won,
              player.played,
              share(player.won, player.played),
            ])}
            empty="No matches count towards this board yet."
          />
        )}
      </Shown>
    </section>
  );
}
