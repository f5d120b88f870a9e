// A player's record, and how they fare against each opponent.

import type { JSX } from "preact";
import type { PlayerRecord } from "../generated/api";
import { gamePage } from "../shell/games";
import { askToErase } from "./acts";
import { go, linkBackTo, linkTo } from "./address";
import { Shown, useAnswer } from "./answer";
import { BanOf } from "./bans";
import { share } from "./format";
import { PlayerLink, Small, Table } from "./parts";

export function PlayerView({ escapedId }: { escapedId: string }): JSX.Element {
  const answer = useAnswer<PlayerRecord>(`players/${escapedId}`);
  return (
    <section class="card stack">
      <a href={linkBackTo("matches")}>Back to the matches</a>
      <Shown answer={answer}>{(record) => <Results record={record} />}</Shown>
      {/* One who has played no match has no record, but can have a ban. */}
      {answer.error && <BanOf id={escapedId} name="" />}
    </section>
  );
}

function Results({ record }: { record: PlayerRecord }): JSX.Element {
  const { id, name } = record;
  return (
    <>
      <div class="row">
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <small class="muted">{id}</small>
        <div class="row admin-end">
          <Small press={() => go("matches", { player: id })}>Their matches</Small>
          <BanOf id={id} name={name} />
          <Small needs="admin" press={() => askToErase(id, name)}>
            Erase
          </Small>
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
          <a
            key="plot"
            href={linkTo("insights/head-to-head", { player: id, opponent: opponent.id })}
            title="By game and date"
          >
            {opponent.played}
          </a>,
          opponent.won,
          opponent.lost,
        ])}
        empty="No opponents yet."
      />
    </>
  );
}
