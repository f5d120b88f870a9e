// A pause for someone who plays only bots.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isForGame } from "../../kit/controls/bindings";
import { HowToPlayButton } from "../../kit/ui/how-to-play";
import { isPlaying } from "../../session/people";
import type { Visit } from "../../session/visit";
import { gamePage } from "../../shell/games";
import { t } from "../../words/say";
import type { RoomProps } from "./room";
import "./pause.css";

export function mayPause({ visit, room }: RoomProps): boolean {
  const people = room.members.filter((member) => !member.bot && isPlaying(room, member));
  return !room.event && people.length === 1 && people[0] === visit.me.value;
}

function toggle(visit: Visit): void {
  visit.send({ type: "SET_PAUSED", paused: !visit.room.value?.match?.paused });
}

export function PauseButton({ visit, room }: RoomProps): JSX.Element {
  useEffect(() => {
    const pressed = (event: KeyboardEvent): void => {
      if (event.code !== "KeyP" || event.repeat || !isForGame(event)) return;
      // The game may have this key, and its listener may come after this one.
      setTimeout(() => event.defaultPrevented || toggle(visit));
    };
    window.addEventListener("keydown", pressed);
    return () => window.removeEventListener("keydown", pressed);
  }, [visit]);
  return (
    <button
      type="button"
      class="small pause"
      title={t("pause-hint")}
      aria-pressed={!!room.match?.paused}
      onClick={() => toggle(visit)}
    >
      {t("pause-button")}
    </button>
  );
}

export function Paused({ visit, room }: RoomProps): JSX.Element {
  const { realtime, howToPlay } = gamePage(room.game);
  return (
    <section class="card dialog paused" aria-label={t("pause-button")} aria-live="polite">
      <h2>{t("pause-title")}</h2>
      <div class="row">
        {mayPause({ visit, room }) && (
          <button type="button" class="small primary" onClick={() => toggle(visit)}>
            {t("pause-resume")}
          </button>
        )}
        {/* A turn game always shows this button. */}
        {realtime && <HowToPlayButton lines={howToPlay} />}
      </div>
    </section>
  );
}
