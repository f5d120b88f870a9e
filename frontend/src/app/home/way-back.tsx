import type { JSX } from "preact";
import { wayBack } from "../../session/way-back";
import { gamePage } from "../../shell/games";
import { go, roomPath } from "../../shell/navigation";
import { rich, t } from "../../words/say";
import "./way-back.css";

export function WayBack(): JSX.Element | null {
  const way = wayBack();
  if (!way) return null;
  return (
    <section class="card row way-back" aria-label={t("way-back-label")}>
      <p>
        {rich(way.playing ? "way-back-playing" : "way-back-waiting", {
          game: <b>{gamePage(way.game).title}</b>,
        })}
      </p>
      <button type="button" class="primary" onClick={() => go(roomPath(way.room))}>
        {t("way-back-go", { room: way.room })}
      </button>
    </section>
  );
}
