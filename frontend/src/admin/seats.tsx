// What became of each seat of a stored match.

import type { JSX } from "preact";
import type { MatchPlayer } from "../generated/protocol";
import { Mark } from "../kit/ui/name";
import { type Marks, marksAmong, type Person } from "../session/marks";
import { holders } from "../session/people";
import { wasShared } from "../shell/outcome";
import { resultOf } from "../shell/stored-match";
import { verdictOf } from "../shell/verdict";
import { PlayerLink, Table } from "./parts";
import type { Match } from "./types";

export function SeatTable({ match }: { match: Match }): JSX.Element {
  const result = resultOf(match);
  const marks = marksAmong(holders(result.players));
  return (
    <Table
      label="Players"
      columns={["Player", "Score", "Result", "Played"]}
      rows={result.players.map((player, seat) => [
        <Holder key="holder" of={player} marks={marks} />,
        result.scores[seat],
        verdictOf(result, seat),
        <Played key="played" of={player} marks={marks} />,
      ])}
    />
  );
}

/** For a row of a list. */
export function SeatLine({ match }: { match: Match }): JSX.Element {
  const { players, scores, winners } = resultOf(match);
  const marks = marksAmong(holders(players));
  return (
    <>
      {players.map((player, seat) => (
        <span key={seat} class="admin-score">
          <Holder of={player} marks={marks} /> {scores[seat]}{" "}
          {winners.includes(seat) && <b class="admin-tag">won</b>}{" "}
          <small class="muted">
            {[player.left_by, wasShared(player) && `played ${player.played_pct}%`]
              .filter(Boolean)
              .join(", ")}
          </small>
        </span>
      ))}
    </>
  );
}

function Holder({ of, marks }: { of: Person; marks: Marks }): JSX.Element {
  return (
    <>
      <PlayerLink id={of.player} name={of.name} bot={of.bot} />
      <Mark of={of.player} marks={marks} />
    </>
  );
}

function Played({ of, marks }: { of: MatchPlayer; marks: Marks }): JSX.Element {
  if (!wasShared(of)) return <>All</>;
  return (
    <>
      {of.played_pct}%
      {of.earlier.map((holder, place) => (
        <span key={place}>
          , <Holder of={holder} marks={marks} /> {holder.played_pct}% before
        </span>
      ))}
      {of.stand_in_pct > 0 && `, a stand-in or the clock ${of.stand_in_pct}%`}
    </>
  );
}
