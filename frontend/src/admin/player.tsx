// A player's record, and how they fare against each opponent.

import type { JSX } from "preact";
import type { PlayerRecord } from "../generated/api";
import { gamePage } from "../shell/games";
import { askToBan, askToErase } from "./acts";
import { Shown, useAnswer } from "./answer";
import { share } from "./format";
import { searchFor } from "./matches";
import { PlayerLink, Small, Table } from "./parts";

export function PlayerView({ escapedId }: { escapedId: string }): JSX.Element {
  const answer = useAnswer<PlayerRecord>(`players/${escapedId}`);
  return (
    <section class="card stack">
      <a href="#matches">Back to the matches</a>
      <Shown answer={answer}>{(record) => <Results record={record} />}</Shown>
    </section>
  );
}

function Results({ record }: { record: PlayerRecord }): JSX.Element {
  const { id, name } = record;
  const listMatches = (): void => {
    searchFor({ player: id });
    location.hash = "matches";
  };
  return (
    <>
      <div class="row">
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <small class="muted">{id}</small>
        <div class="row admin-end">
          <Small press={listMatches}>Their matches</Small>
          <Small press={() => askToBan(id, name)}>Ban</Small>
          <Small press={() => askToErase(id, name)}>Erase</Small>
        </div>
      </div>
      <Table
        label="Record"
        columns={["Game", "Played", "Won", "Win rate"]}
        rows={record.games.map(({ game, played, won }) => [
          gamePage(game).title,
          played,
          won,
          share(won, played),
        ])}
        empty="No matches yet."
      />
      <h3>Head to head</h3>
      <Table
        label="Head to head"
        columns={["Against", "Played", "Won", "Lost"]}
        rows={record.opponents.map((opponent) => [
          <PlayerLink key={opponent.id} {...opponent} />,
          opponent.played,
          opponent.won,
          opponent.lost,
        ])}
        empty="No opponents yet."
      />
    </>
  );
}
