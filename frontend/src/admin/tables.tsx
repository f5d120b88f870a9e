// The matches that a live room is playing.

import type { JSX } from "preact";
import type { LiveRoom } from "../generated/protocol";
import { Name } from "../kit/ui/name";
import type { Marks } from "../session/marks";
import { Table } from "./parts";

const MOST_NAMES = 8;

export function TablesInPlay({ room, marks }: { room: LiveRoom; marks: Marks }): JSX.Element {
  // Someone who has left keeps their seat in a match, but is a member no more.
  const people = [...(room.match?.players ?? []), ...room.members];
  const byId = new Map(people.map((person) => [person.player, person]));
  const rows = room.tables.map(({ table, players, scores }) => {
    const seats = players.map((player, seat) => ({
      person: byId.get(player),
      score: scores[seat] ?? 0,
    }));
    if (seats.length > MOST_NAMES) seats.sort((a, b) => b.score - a.score);
    return [
      // The one table of a room with no event is numbered 0.
      table || 1,
      <>
        {seats.slice(0, MOST_NAMES).map(({ person, score }, place) => (
          <span key={place} class="admin-score">
            {person ? <Name of={person} marks={marks} /> : <i>someone who left</i>} <b>
              {score}
            </b>{" "}
          </span>
        ))}
        {seats.length > MOST_NAMES && <small>and {seats.length - MOST_NAMES} more</small>}
      </>,
    ];
  });
  return <Table label="Tables in play" columns={["Table", "Players and scores"]} rows={rows} />;
}
