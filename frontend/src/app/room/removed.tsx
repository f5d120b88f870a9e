import type { JSX } from "preact";
import { Name } from "../../kit/ui/name";
import { marked } from "../../session/marks";
import { isMuted, setMuted } from "./mutes";
import type { RoomProps } from "./room";

/** Those who stay out. Anyone can hide what they said, and the host, or a club's owner, can readmit. */
export function Removed({ visit, room }: RoomProps): JSX.Element | null {
  if (room.removed.length === 0) return null;
  const marks = visit.marks.value;
  const mayReadmit = room.club ? visit.isOwner.value : visit.isHost.value;
  return (
    <>
      <h3>Removed</h3>
      {room.club && <small class="muted">Only an owner can let them back in.</small>}
      <ul class="members" aria-label="Removed">
        {room.removed.map((person) => {
          const { player } = person;
          const hide = isMuted(player) ? "Show chat" : "Hide chat";
          return (
            <li key={player} class="member away">
              <span class="avatar" />
              <div class="who">
                <p>
                  <Name of={person} marks={marks} />
                </p>
              </div>
              <div class="member-buttons">
                <button
                  type="button"
                  class="small"
                  aria-label={`${hide} of ${marked(person, marks)}`}
                  onClick={() => setMuted(player, !isMuted(player))}
                >
                  {hide}
                </button>
                {mayReadmit && (
                  <button
                    type="button"
                    class="small"
                    aria-label={`Let back in: ${marked(person, marks)}`}
                    onClick={() => visit.send({ type: "READMIT", player })}
                  >
                    Let back in
                  </button>
                )}
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
