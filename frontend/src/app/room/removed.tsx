import type { JSX } from "preact";
import { Name } from "../../kit/ui/name";
import { marked } from "../../session/marks";
import { t } from "../../words/say";
import { isMuted, setMuted } from "./mutes";
import type { RoomProps } from "./room";

/** Those who stay out. Anyone can hide what they said, and the host, or a club's owner, can readmit. */
export function Removed({ visit, room }: RoomProps): JSX.Element {
  const marks = visit.marks.value;
  const mayReadmit = room.club ? visit.isOwner.value : visit.isHost.value;
  return (
    <>
      <h3>{t("removed-title")}</h3>
      {room.club && <small class="muted">{t("removed-owner-only")}</small>}
      <ul class="members" aria-label={t("removed-title")}>
        {room.removed.map((person) => {
          const { player } = person;
          const hide = isMuted(player) ? "show" : "hide";
          const name = marked(person, marks);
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
                  aria-label={t(`removed-label-${hide}`, { name })}
                  onClick={() => setMuted(player, !isMuted(player))}
                >
                  {t(`removed-do-${hide}`)}
                </button>
                {mayReadmit && (
                  <button
                    type="button"
                    class="small"
                    aria-label={t("removed-readmit-label", { name })}
                    onClick={() => visit.send({ type: "READMIT", player })}
                  >
                    {t("removed-readmit")}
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
