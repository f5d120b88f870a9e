// One's own place: in a seat, in the queue, or watching.

import type { JSX } from "preact";
import {
  exitOf,
  hasFormat,
  isPlaying,
  OWN_EXITS,
  placeInQueue,
  seated,
} from "../../session/people";
import type { RoomProps } from "./room";

/** Absent while one holds a seat in a match, and in an event, which has a button of its own. */
export function SeatButton({ visit, room }: RoomProps): JSX.Element | null {
  const me = visit.me.value;
  if (!me || room.event || (room.match && me.seat !== null)) return null;
  const waiting = room.queue.includes(me.player);
  // A person displaces a bot.
  const canSit = !room.match && seated(room).filter(({ bot }) => !bot).length < room.max_seats;
  const [leaveLabel, takeLabel] = hasFormat(room)
    ? ["Sit out", "Enter"]
    : [waiting ? "Leave queue" : "Stand", canSit ? "Sit" : "Join queue"];
  const leaving = waiting || me.seat !== null;
  return (
    <button
      type="button"
      class="small"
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
    me.seat === null ? placeInQueue(room, me) : OWN_EXITS[exitOf(room, me.seat) ?? "resigned"];
  return (
    <section class="spectating" aria-label="Your place">
      <p aria-live="polite">
        <b>Watching</b>
        {detail && ` · ${detail}`}
      </p>
      <SeatButton visit={visit} room={room} />
    </section>
  );
}
