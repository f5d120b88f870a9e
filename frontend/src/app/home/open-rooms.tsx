// The rooms that anyone may join.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { OpenRoom } from "../../generated/protocol";
import { gamePage } from "../../shell/games";
import { enterOpenRoom } from "../../shell/navigation";
import { t } from "../../words/say";
import { nextRows, type RoomRow } from "./room-rows";
import "./open-rooms.css";

const FIRST_ROWS = 4;

export function OpenRoomList({ rooms }: { rooms: OpenRoom[] }): JSX.Element | null {
  const [rows, setRows] = useState<RoomRow[]>([]);
  const [most, setMost] = useState(FIRST_ROWS);
  useLayoutEffect(() => setRows((before) => nextRows(before, rooms, most)), [rooms, most]);
  if (rows.length === 0) return null;
  return (
    <section class="card stack open-rooms">
      <header>
        <h2 id="open-rooms">{t("listing-title")}</h2>
        {rooms.length > most && (
          <button type="button" class="small" onClick={() => setMost(Number.POSITIVE_INFINITY)}>
            {t("listing-all")}
          </button>
        )}
      </header>
      <ul aria-labelledby="open-rooms">
        {rows.map((row) => (
          <Row key={row.room} row={row} />
        ))}
      </ul>
    </section>
  );
}

function Row({ row: { room, game, people, free_seats, gone } }: { row: RoomRow }): JSX.Element {
  const { title, Art } = gamePage(game);
  const full = free_seats === 0;
  const places = [
    t("listing-people", { count: people }),
    t("listing-seats", { count: free_seats }),
  ];
  return (
    <li class={gone ? "gone" : undefined}>
      <Art />
      <p>
        <b>{title}</b>
        <small class="muted">{gone ? t("listing-gone") : places.join(" · ")}</small>
      </p>
      <button
        type="button"
        disabled={gone}
        aria-label={t(full ? "listing-watch-room" : "listing-join-room", { game: title, room })}
        onClick={() => enterOpenRoom(room, full)}
      >
        {t(full ? "listing-watch" : "home-join")}
      </button>
    </li>
  );
}
