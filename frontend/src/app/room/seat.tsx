// One's own place: in a seat, in the queue, or watching.

import type { JSX } from "preact";
import { exitOf, hasFormat, isPlaying, ownExit, placeInQueue, seated } from "../../session/people";
import { t } from "../../words/say";
import type { RoomProps } from "./room";

/** Absent while one holds a seat in a match, and in an event, which has a button of its own. */
export function SeatButton({ visit, room }: RoomProps): JSX.Element | null {
  const me = visit.me.value;
  if (!me || room.event || (room.match && me.seat !== null)) return null;
  const waiting = room.queue.includes(me.player);
  // A person displaces a bot.
  const canSit = !room.match && seated(room).filter(({ bot }) => !bot).length < room.max_seats;
  const [leaveLabel, takeLabel] = hasFormat(room)
    ? [t("place-sit-out"), t("place-enter")]
    : [
        waiting ? t("place-leave-queue") : t("place-stand"),
        canSit ? t("place-sit") : t("place-join-queue"),
      ];
  const leaving = waiting || me.seat !== null;
  return (
    <button
      type="button"
      class="small"
      data-focus="seat"
      onClick={() => visit.send({ type: leaving ? "LEAVE_SEAT" : "TAKE_SEAT" })}
    >
      {leaving ? leaveLabel : takeLabel}
    </button>
  );
}

/** Tells someone who sees a match, or its result, that they are not in it. */
export function Spectating({ visit, room }: RoomProps): JSX.Element | null {
  const me = visit.me.value;
  if (!me || (room.match ? isPlaying(room, me) : me.seat !== null)) return null;
  const detail =
    me.seat === null ? placeInQueue(room, me) : ownExit(exitOf(room, me.seat) ?? "resigned");
  return (
    <section class="spectating" aria-label={t("place-label")}>
      <p aria-live="polite">
        <b>{t("place-watching")}</b>
        {detail && ` · ${detail}`}
      </p>
      <SeatButton visit={visit} room={room} />
    </section>
  );
}
