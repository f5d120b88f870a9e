// The frame round a room: its bar, its chat, and the lobby or the match between them.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { RoomState } from "../../generated/protocol";
import type { GameViews } from "../../kit/game/page";
import { Loading } from "../../kit/ui/loading";
import { hasFormat, isPlaying, missingPlayers, seated } from "../../session/people";
import type { Visit } from "../../session/visit";
import { Confirm, dropQuestion } from "../../shell/confirm";
import { gamePage, loadViews } from "../../shell/games";
import { useLazy } from "../../shell/lazy";
import { Alerts } from "./alerts";
import { Banners } from "./banners";
import { Chat } from "./chat";
import { ClubSheet } from "./club-sheet";
import { CouchLegend } from "./couch";
import { useFlipNotice } from "./flips";
import { copyInvite } from "./invite";
import { askToLeave, peopleAt, useAskBeforeGoing } from "./leave";
import { DebugTools, LinkState } from "./link-state";
import { Lobby } from "./lobby";
import { useMatchFocus } from "./match-focus";
import { NamePrompt } from "./name";
import { PanelButton, type PanelProps } from "./panel";
import { mayPause, PauseButton, Paused } from "./pause";
import { QuickPlay } from "./quick-play";
import { useQuickStart } from "./quick-start";
import { Bubbles } from "./reactions";
import { Spectating } from "./seat";
import { aboveKeyboard } from "./typing";

export interface RoomProps {
  visit: Visit;
  room: RoomState;
}

export function Room({ visit, room }: RoomProps): JSX.Element {
  return (
    <div class="room-frame">
      <Alerts visit={visit} />
      <RoomGrid visit={visit} room={room} />
    </div>
  );
}

async function loadMatch(game: string): Promise<GameViews & typeof import("./result")> {
  const [views, result] = await Promise.all([loadViews(game), import("./result")]);
  return { ...views, ...result };
}

function RoomGrid({ visit, room }: RoomProps): JSX.Element {
  const match = visit.match.value;
  // Loading starts once there are players enough, so that the match opens at once.
  const wanted = match || room.event || missingPlayers(room) === 0;
  const views = useLazy(wanted ? room.game : null, () => loadMatch(room.game));
  const inEvent = !!(room.event || match?.event) || visit.event.onScreen.value;
  const lazyEvents = useLazy(
    inEvent || hasFormat(room) ? "event" : null,
    () => import("../event/views"),
  );
  const events = typeof lazyEvents === "string" ? null : lazyEvents;
  const visible = aboveKeyboard.value;
  const playing = peopleAt(visit).some((member) => isPlaying(room, member));
  const hasSeat = visit.me.value?.seat !== null;
  const { title, realtime, howToPlay } = gamePage(room.game);

  const place = room.club ? `${room.club.title} · Season ${room.club.season}` : room.room;
  useEffect(() => {
    document.title = `${title} · ${place} · Kickabout`;
    return () => {
      document.title = "Kickabout";
    };
  }, [title, place]);

  // An answer meant for one match must not fall on the next.
  useLayoutEffect(() => dropQuestion, [room.room, room.match?.id, room.event]);
  useMatchFocus(match, realtime, playing);
  useFlipNotice({ visit, room });
  useAskBeforeGoing(visit, playing);
  const quickPlay = <QuickPlay visit={visit} room={room} quick={useQuickStart(visit, room)} />;

  return (
    <main class={match ? "room in-match" : room.event ? "room in-event" : "room"}>
      <Bar visit={visit} room={room} EventTab={match?.event ? events?.EventTab : undefined} />
      {events && <events.Cues visit={visit} room={room} />}
      {!match && !inEvent && <Lobby visit={visit} room={room} lead={quickPlay} />}
      {!match && inEvent && events && <events.Hall visit={visit} room={room} />}
      {!match && inEvent && !events && (
        <section class="card loading">
          <Loading name="event" failed={lazyEvents === "failed"} />
        </section>
      )}
      {match && typeof views === "string" && (
        <section class="card loading">
          <Loading name="game" failed={views === "failed"} />
        </section>
      )}
      {match && typeof views !== "string" && (
        <views.Match visit={visit} match={match} howToPlay={howToPlay}>
          {room.match?.paused && <Paused visit={visit} room={room} />}
          {!match.running && (
            <views.Result visit={visit} room={room} match={match}>
              {match.event ? (
                events && <events.AfterMatch visit={visit} room={room} />
              ) : (
                <views.PlayAgain visit={visit} room={room} match={match} />
              )}
            </views.Result>
          )}
        </views.Match>
      )}
      <aside
        class={visible ? "card side above-keyboard" : "card side"}
        style={visible ? { top: `${visible.top}px`, height: `${visible.height}px` } : undefined}
      >
        {match && quickPlay}
        {match && (!match.event || hasSeat) && <Spectating visit={visit} room={room} />}
        {room.event && room.match && !hasSeat && events && (
          <events.Watching visit={visit} room={room} />
        )}
        <CouchLegend visit={visit} />
        <DebugTools visit={visit} room={room} />
        <NamePrompt visit={visit} />
        <Chat visit={visit} sharesKeys={realtime && playing} />
      </aside>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {room.match
          ? `${title} is being played.`
          : !inEvent && `${title}: ${seated(room).length} seated.`}
      </p>
      <Bubbles visit={visit} />
      {match && <Banners visit={visit} />}
      <ClubSheet visit={visit} room={room} />
      <Confirm />
    </main>
  );
}

function Bar({ visit, room, EventTab }: PanelProps): JSX.Element {
  return (
    <header class="bar">
      <h1>
        <img src="/icon.svg" alt="" width={30} height={30} />
        <span>Kickabout</span>
      </h1>
      <button
        type="button"
        class="small code"
        title="Copy the invite link"
        onClick={() => copyInvite(room.room)}
      >
        <span class="muted">{room.club ? "Club" : room.open ? "Open room" : "Room"}</span>{" "}
        {room.room}
      </button>
      <LinkState visit={visit} room={room} />
      {mayPause({ visit, room }) && <PauseButton visit={visit} room={room} />}
      {(visit.match.value || room.event) && (
        <PanelButton visit={visit} room={room} EventTab={EventTab} />
      )}
      <button type="button" class="small" onClick={() => askToLeave(visit)}>
        Leave
      </button>
    </header>
  );
}
