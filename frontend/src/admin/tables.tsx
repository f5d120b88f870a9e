// The matches that a live room is playing.

import type { JSX } from "preact";
import type { LiveRoom } from "../generated/protocol";
import { TeamMark } from "../kit/ui/team";
import type { Marks, Person } from "../session/marks";
import { Names } from "../shell/outcome";
import { sidesOf } from "../shell/verdict";
import { Table } from "./parts";

const MOST_SIDES = 8;

export function TablesInPlay({ room, marks }: { room: LiveRoom; marks: Marks }): JSX.Element {
  // Someone who has left keeps their seat in a match, but is a member no more.
  const people = [...(room.match?.players ?? []), ...room.members];
  const byId = new Map(people.map((person) => [person.player, person]));
  const personAt = (player = ""): Person =>
    byId.get(player) ?? { player, name: "someone who left" };
  const rows = room.tables.map(({ table, players, scores, teams }) => {
    const sides = sidesOf(
      players.map((_, seat) => scores[seat] ?? 0),
      teams,
    );
    if (sides.length > MOST_SIDES) sides.sort((a, b) => b.score - a.score);
    return [
      // The one table of a room with no event is numbered 0.
      table || 1,
      <>
        {sides.slice(0, MOST_SIDES).map(({ team, seats, score }) => (
          <span key={seats[0]} class="admin-score">
            {team !== null && <TeamMark team={team} named />}{" "}
            <Names of={seats.map((seat) => personAt(players[seat]))} marks={marks} /> <b>
              {score}
            </b>{" "}
          </span>
        ))}
        {sides.length > MOST_SIDES && <small>and {sides.length - MOST_SIDES} more</small>}
      </>,
    ];
  });
  return <Table label="Tables in play" columns={["Table", "Players and scores"]} rows={rows} />;
}
