// What became of each seat of a stored match.

import type { JSX } from "preact";
import type { MatchPlayer } from "../generated/protocol";
import { Mark } from "../kit/ui/name";
import { TeamMark } from "../kit/ui/team";
import { type Marks, marksAmong, type Person } from "../session/marks";
import { holders } from "../session/people";
import { TeamLabel, wasShared } from "../shell/outcome";
import { resultOf } from "../shell/stored-match";
import { hasWon, playersOf, sidesIn, verdictOf } from "../shell/verdict";
import { PlayerLink, Table } from "./parts";
import type { Match } from "./types";

export function SeatTable({ match }: { match: Match }): JSX.Element {
  const result = resultOf(match);
  const marks = marksAmong(holders(result.players));
  const teams = result.players.some(({ team }) => team !== null);
  return (
    <Table
      label="Players"
      columns={["Player", ...(teams ? ["Team"] : []), "Score", "Result", "Played"]}
      rows={result.players.map((player, seat) => [
        <Holder key="holder" of={player} marks={marks} />,
        ...(player.team === null ? [] : [<TeamLabel key="team" team={player.team} />]),
        result.scores[seat],
        verdictOf(result, seat),
        <Played key="played" of={player} marks={marks} />,
      ])}
    />
  );
}

/** For a row of a list. */
export function SeatLine({ match }: { match: Match }): JSX.Element {
  const result = resultOf(match);
  const marks = marksAmong(holders(result.players));
  return (
    <>
      {sidesIn(result).map((side) => {
        const players = playersOf(result, side);
        return (
          <span key={side.seats[0]} class="admin-score">
            {side.team !== null && <TeamMark team={side.team} named />}{" "}
            {players.map((player, place) => (
              <span key={player.player}>
                {place > 0 && ", "}
                <Holder of={player} marks={marks} />
                {players.length > 1 && <Notes of={player} />}
              </span>
            ))}{" "}
            {side.score} {hasWon(result, side) && <b class="admin-tag">won</b>}
            {players.length === 1 && players[0] && <Notes of={players[0]} />}
          </span>
        );
      })}
    </>
  );
}

function Notes({ of }: { of: MatchPlayer }): JSX.Element | null {
  const notes = [
    of.program && "program",
    of.left_by,
    wasShared(of) && `played ${of.played_pct}%`,
  ].filter(Boolean);
  return notes.length > 0 ? <small class="muted"> {notes.join(", ")}</small> : null;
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
