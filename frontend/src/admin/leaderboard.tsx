import type { JSX } from "preact";
import type { Standing, Leaderboard as Standings } from "../generated/api";
import { Shown, useAnswer } from "./answer";
import { FilterForm, MATCH_FIELDS } from "./filter-form";
import { share } from "./format";
import { GAMES, PlayerLink, Table, usualOf } from "./parts";
import { filtered, useFilters } from "./use-filters";

export function Leaderboard(): JSX.Element {
  const filters = useFilters({ game: usualOf(GAMES) });
  const answer = useAnswer<Standings>(filtered("leaderboard", filters.applied));
  return (
    <>
      <FilterForm
        label="Filter the leaderboard"
        filters={filters}
        fields={[...MATCH_FIELDS, "botsToo"]}
        problem={answer.error}
      >
        <small class="muted">A club’s room and a game add this season’s ratings.</small>
      </FilterForm>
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
