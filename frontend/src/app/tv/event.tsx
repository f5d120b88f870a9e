// An event on the shared screen: its standings, its tables, and one of them to watch.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { LiveEvent } from "../../session/event";
import type { Visit } from "../../session/visit";
import { Bracket } from "../../shell/event/bracket";
import { ScrollBox } from "../../shell/event/display";
import { Podium } from "../../shell/event/podium";
import { Standings } from "../../shell/event/standings";
import { t } from "../../words/say";
import { Heading } from "../event/heading";
import { Tables } from "../event/tables";
import "../event/event.css";

/** Then the screen shows who is here for the next match. */
const PODIUM_MS = 60_000;

interface Props {
  visit: Visit;
  event: LiveEvent;
}

/** While the screen is `free`, goes to a table in play: one with people at it, if there is one. */
export function useAnyTable(visit: Visit, free: boolean): void {
  const tables = visit.runningEvent?.tables ?? [];
  const people = visit.event.entrants.value.flatMap(({ bot, player }) => (bot ? [] : player));
  const chosen =
    tables.find(({ players }) => players.some((one) => people.includes(one))) ?? tables[0];
  const due = free && visit.status.value === "in_room" ? chosen : undefined;
  useEffect(() => {
    // The table may have just ended. Then the next EVENT names another, and nobody need be told.
    if (due) void visit.request({ type: "WATCH", table: due.table });
  }, [due?.match]);
}

/** Between tables, and at the end. */
export function EventBoard({ visit, event }: Props): JSX.Element {
  const over = event.state === "over";
  useEffect(() => {
    if (!over) return;
    const timer = setTimeout(() => visit.event.follow(null), PODIUM_MS);
    return () => clearTimeout(timer);
  }, [over]);
  return (
    <div class="board">
      <section class="card stack">
        <Heading event={event} />
        {over && <Podium event={event} />}
      </section>
      <section class="card stack grows">
        {event.format === "knockout" && !over ? (
          <Bracket event={event} />
        ) : (
          <Standings event={event} />
        )}
      </section>
    </div>
  );
}

/** Beside the table that is being watched. */
export function EventColumn({ visit, event }: Props): JSX.Element {
  const room = visit.room.value;
  return (
    <aside class="card stack">
      <Heading event={event} />
      {event.format === "knockout" ? <Bracket event={event} /> : <Standings event={event} />}
      {room && event.tables.length > 1 && (
        <ScrollBox label={t("tv-tables")}>
          <Tables visit={visit} room={room} unfolded />
        </ScrollBox>
      )}
    </aside>
  );
}
