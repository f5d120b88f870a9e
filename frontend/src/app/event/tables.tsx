// The matches in play, and the way to watch each.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { TableInPlay } from "../../generated/protocol";
import { Name } from "../../kit/ui/name";
import { seatClass } from "../../kit/ui/seat-colour";
import { marked } from "../../session/marks";
import { peopleOf } from "./next";
import type { EventProps } from "./props";

const FIRST_TABLES = 6;
const MOST_PLAYERS = 4;

export function Tables({
  visit,
  room,
  unfolded,
}: EventProps & { unfolded?: boolean }): JSX.Element {
  const tables = visit.event.state.value?.tables ?? [];
  const all = useSignal(!!unfolded);
  if (tables.length === 0) return <p class="muted">No match is being played just now.</p>;
  return (
    <>
      <ul class="tables" aria-label="Tables in play">
        {(all.value ? tables : tables.slice(0, FIRST_TABLES)).map((table) => (
          <Table key={table.table} visit={visit} room={room} table={table} />
        ))}
      </ul>
      {tables.length > FIRST_TABLES && (
        <button type="button" class="small" onClick={() => (all.value = !all.value)}>
          {all.value ? "Show fewer" : `Show all ${tables.length} tables`}
        </button>
      )}
    </>
  );
}

function Table({ visit, room, table }: EventProps & { table: TableInPlay }): JSX.Element {
  const marks = visit.marks.value;
  const seats = peopleOf(visit, table.players).map((person, seat) => ({
    person,
    seat,
    score: table.scores[seat] ?? 0,
  }));
  const more = seats.length - MOST_PLAYERS;
  const shown = more > 0 ? seats.sort((a, b) => b.score - a.score).slice(0, MOST_PLAYERS) : seats;
  const isHere = table.table === room.table;
  // Nobody with a seat in a match may look elsewhere.
  const mayWatch = !isHere && !(room.match && visit.me.value?.seat !== null);
  return (
    <li aria-current={isHere}>
      <div class="table-seats">
        {shown.map(({ person, seat, score }) => (
          <p key={seat} class={seatClass(seat)}>
            <Name of={person} marks={marks} /> <b>{score}</b>
          </p>
        ))}
        {more > 0 && <small class="muted">and {more} more</small>}
      </div>
      {mayWatch && (
        <button
          type="button"
          class="small"
          aria-label={`Watch ${shown.map(({ person }) => marked(person, marks)).join(" and ")}`}
          onClick={() => visit.send({ type: "WATCH", table: table.table })}
        >
          Watch
        </button>
      )}
    </li>
  );
}

/** Goes round the tables in play. Absent if there is no other. */
export function NextTableButton({
  visit,
  room,
  label,
}: EventProps & { label: string }): JSX.Element | null {
  const others = visit.event.state.value?.tables.filter(({ table }) => table !== room.table) ?? [];
  const next = others.find(({ table }) => table > room.table) ?? others[0];
  if (!next) return null;
  return (
    <button
      type="button"
      class="small"
      onClick={() => visit.send({ type: "WATCH", table: next.table })}
    >
      {label}
    </button>
  );
}
