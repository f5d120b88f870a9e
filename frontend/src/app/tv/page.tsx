// `/tv/CODE`: a shared screen. It is a spectator that nobody has to touch.

import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useWakeLock } from "../../kit/controls/wake-lock";
import { Loading } from "../../kit/ui/loading";
import { setTitle } from "../../net/site";
import type { ShownMatch } from "../../session/match";
import type { Visit } from "../../session/visit";
import { gamePage, loadViews } from "../../shell/games";
import { useLazy } from "../../shell/lazy";
import { t } from "../../words/say";
import { Alerts } from "../room/alerts";
import { Banners } from "../room/banners";
import { useLingering } from "../room/linger";
import type { RoomProps } from "../room/room";
import { EventBoard, EventColumn, useAnyTable } from "./event";
import { Join } from "./join";
import { LineUp } from "./line-up";
import { usePaging } from "./paging";
import { TvResult } from "./result";
import "./tv.css";

const RESULT_MS = 5000;
const ANNOUNCEMENT_MS = 30_000;

export function Page({ visit, room }: RoomProps): JSX.Element {
  const match = useLingering(visit.match.value, RESULT_MS);
  const event = room.event || visit.event.onScreen.value ? visit.event.state.value : null;
  const views = useLazy(room.game, () => loadViews(room.game));
  useWakeLock(true);
  usePaging();
  useAnyTable(visit, !match);
  usePassingAnnouncement(visit);
  useEffect(() => {
    setTitle(t("tv-title"), room.room);
  }, [room.room]);

  if (!match) {
    return (
      <Frame visit={visit} look="between">
        <Join room={room} />
        {event ? <EventBoard visit={visit} event={event} /> : <LineUp visit={visit} room={room} />}
      </Frame>
    );
  }
  return (
    <Frame visit={visit} look={event ? "in-match at-table" : "in-match"}>
      <h1 class="unseen">{gamePage(room.game).title}</h1>
      {typeof views === "string" ? (
        <section class="card loading">
          <Loading name="game" failed={views === "failed"} />
        </section>
      ) : (
        <views.Match visit={visit} match={match} howToPlay={[]}>
          <Interruption visit={visit} room={room} match={match} />
        </views.Match>
      )}
      {event && <EventColumn visit={visit} event={event} />}
    </Frame>
  );
}

function Frame(props: { visit: Visit; look: string; children: ComponentChildren }): JSX.Element {
  const { visit, look, children } = props;
  return (
    <div class="tv">
      <Alerts visit={visit} />
      <main class={look}>
        {children}
        {visit.match.value && <Banners visit={visit} />}
      </main>
    </div>
  );
}

function Interruption({
  visit,
  room,
  match,
}: RoomProps & { match: ShownMatch }): JSX.Element | null {
  if (!match.running) return <TvResult visit={visit} room={room} match={match} />;
  if (!room.match?.paused) return null;
  return (
    <section class="card dialog" aria-label={t("hold-region")}>
      <h2>{t("pause-title")}</h2>
    </section>
  );
}

/** Nobody is there to dismiss it. */
function usePassingAnnouncement({ announcement }: Visit): void {
  useEffect(() => {
    const timer = setTimeout(() => (announcement.value = null), ANNOUNCEMENT_MS);
    return () => clearTimeout(timer);
  }, [announcement.value]);
}
