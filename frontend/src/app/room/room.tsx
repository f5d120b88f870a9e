// The frame round a room: its bar, its chat, and the lobby or the match between them.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { RoomState } from "../../generated/protocol";
import { Loading } from "../../kit/ui/loading";
import { isPlaying, seated } from "../../session/people";
import type { Visit } from "../../session/visit";
import { Confirm, dropQuestion } from "../../shell/confirm";
import { gamePage, loadViews } from "../../shell/games";
import { useLazy } from "../../shell/lazy";
import { Alerts } from "./alerts";
import { Banners } from "./banners";
import { Chat } from "./chat";
import { copyInvite } from "./invite";
import { askToLeave, useAskBeforeGoing } from "./leave";
import { DebugTools, LinkState } from "./link-state";
import { Lobby } from "./lobby";
import { useMatchFocus } from "./match-focus";
import { NamePrompt } from "./name";
import { PanelButton } from "./panel";
import { mayPause, PauseButton, Paused } from "./pause";
import { Bubbles } from "./reactions";
import { Result } from "./result";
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

function RoomGrid({ visit, room }: RoomProps): JSX.Element {
  const match = visit.match.value;
  // Loading starts once there are players enough, so that the match opens at once.
  const wanted = match || seated(room).length >= room.min_seats;
  const views = useLazy(wanted ? room.game : null, () => loadViews(room.game));
  const visible = aboveKeyboard.value;
  const { title, realtime, howToPlay } = gamePage(room.game);

  useEffect(() => {
    document.title = `${title} · ${room.room} · Kickabout`;
    return () => {
      document.title = "Kickabout";
    };
  }, [title, room.room]);

  // An answer meant for one match must not fall on the next.
  useLayoutEffect(() => dropQuestion, [room.match?.id]);
  useMatchFocus(match, realtime);
  useAskBeforeGoing(visit, isPlaying(room, visit.me.value));

  return (
    <main class={match ? "room in-match" : "room"}>
      <Bar visit={visit} room={room} />
      {!match && <Lobby visit={visit} room={room} />}
      {match && typeof views === "string" && (
        <section class="card loading">
          <Loading name="game" failed={views === "failed"} />
        </section>
      )}
      {match && typeof views !== "string" && (
        <views.Match visit={visit} match={match} howToPlay={howToPlay}>
          {room.match?.paused && <Paused visit={visit} room={room} />}
          {!match.running && <Result visit={visit} room={room} match={match} />}
        </views.Match>
      )}
      <aside
        class={visible ? "card side above-keyboard" : "card side"}
        style={visible ? { top: `${visible.top}px`, height: `${visible.height}px` } : undefined}
      >
        {match && <Spectating visit={visit} room={room} />}
        <DebugTools room={room} />
        <NamePrompt visit={visit} />
        <Chat visit={visit} sharesKeys={realtime && !!match?.running && match.seat !== null} />
      </aside>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {room.match ? `${title} is being played.` : `${title}: ${seated(room).length} seated.`}
      </p>
      <Bubbles visit={visit} />
      {match && <Banners visit={visit} />}
      <Confirm />
    </main>
  );
}

function Bar({ visit, room }: RoomProps): JSX.Element {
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
        <span class="muted">Room</span> {room.room}
      </button>
      <LinkState visit={visit} room={room} />
      {mayPause({ visit, room }) && <PauseButton visit={visit} room={room} />}
      {visit.match.value && <PanelButton visit={visit} room={room} />}
      <button type="button" class="small" onClick={() => askToLeave(visit)}>
        Leave
      </button>
    </header>
  );
}
