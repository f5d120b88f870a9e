import type { JSX } from "preact";
import { wayBack } from "../../session/way-back";
import { gamePage } from "../../shell/games";
import { go, roomPath } from "../../shell/navigation";
import "./way-back.css";

export function WayBack(): JSX.Element | null {
  const way = wayBack();
  if (!way) return null;
  return (
    <section class="card row way-back" aria-label="Your room">
      <p>
        You were {way.playing ? "playing" : "in a room for"} <b>{gamePage(way.game).title}</b>.
      </p>
      <button type="button" class="primary" onClick={() => go(roomPath(way.room))}>
        Back to room {way.room}
      </button>
    </section>
  );
}
