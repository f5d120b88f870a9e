// The matches in play, and the way to watch each.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { TableInPlay } from "../../generated/protocol";
import { seatClass } from "../../kit/ui/seat-colour";
import { TeamMark } from "../../kit/ui/team";
import { marked } from "../../session/marks";
import { People } from "../../shell/event/display";
import { sidesOf } from "../../shell/verdict";
import { list, t } from "../../words/say";
import { peopleOf } from "./next";
import type { EventProps } from "./props";

const FIRST_TABLES = 6;
const MOST_SIDES = 4;

export function Tables({
  visit,
  room,
  unfolded,
}: EventProps & { unfolded?: boolean }): JSX.Element {
  const tables = visit.event.state.value?.tables ?? [];
  const all = useSignal(!!unfolded);
  if (tables.length === 0) return <p class="muted">{t("tables-none")}</p>;
  return (
    <>
      <ul class="tables" aria-label={t("tables-in-play")}>
        {(all.value ? tables : tables.slice(0, FIRST_TABLES)).map((table) => (
          <Table key={table.table} visit={visit} room={room} table={table} />
        ))}
      </ul>
      {tables.length > FIRST_TABLES && (
        <button type="button" class="small" onClick={() => (all.value = !all.value)}>
          {all.value ? t("tables-fewer") : t("tables-all", { count: tables.length })}
        </button>
      )}
    </>
  );
}

function Table({ visit, room, table }: EventProps & { table: TableInPlay }): JSX.Element {
  const marks = visit.marks.value;
  const people = peopleOf(visit, table.players);
  const sides = sidesOf(
    people.map((_, seat) => table.scores[seat] ?? 0),
    table.teams,
  ).map((side) => ({
    ...side,
    people: side.seats.flatMap((seat) => people[seat] ?? []),
  }));
  const more = sides.length - MOST_SIDES;
  const shown = more > 0 ? sides.sort((a, b) => b.score - a.score).slice(0, MOST_SIDES) : sides;
  const names = shown.map(({ people }) =>
    list(
      people.map((one) => marked(one, marks)),
      "comma",
    ),
  );
  const isHere = table.table === room.table;
  // Nobody with a seat in a match may look elsewhere.
  const mayWatch = !isHere && !(room.match && visit.me.value?.seat !== null);
  return (
    <li aria-current={isHere}>
      <div class="table-seats">
        {shown.map(({ team, seats: [seat = 0], people, score }) => (
          <p key={seat} class={team === null ? `entrant-line ${seatClass(seat)}` : "entrant-line"}>
            {team !== null && <TeamMark team={team} named />}
            <People of={people} marks={marks} /> <b>{score}</b>
          </p>
        ))}
        {more > 0 && <small class="muted">{t("tables-more-sides", { count: more })}</small>}
      </div>
      {mayWatch && (
        <button
          type="button"
          class="small"
          aria-label={t("tables-watch-names", { names: list(names) })}
          onClick={() => visit.send({ type: "WATCH", table: table.table })}
        >
          {t("tables-watch")}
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
