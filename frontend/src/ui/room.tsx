// The frame round a room: its bar, its chat, and the lobby or the match between them.

import type { ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { games, type MatchProps } from "../games/registry";
import type { Game, RoomState } from "../generated/protocol";
import type { Visit } from "../state/visit";
import { Chat } from "./chat";
import { Confirm, dropQuestion } from "./confirm";
import { copyInvite } from "./invite";
import { Instruments, LinkState } from "./link-state";
import { Lobby } from "./lobby";
import { NamePrompt } from "./name";
import { PanelButton } from "./panel";
import { askToLeave } from "./questions";
import { Result } from "./result";
import { Spectating } from "./seat";

export interface RoomProps {
  visit: Visit;
  room: RoomState;
}

export function Room({ visit, room }: RoomProps): JSX.Element {
  const match = visit.match.value;
  // Loading starts in the lobby, so that the match opens at once.
  const View = useGameView(room.game);
  const { title, realtime } = games[room.game];

  useEffect(() => {
    document.title = `${title} · ${room.room} · Kickabout`;
    return () => {
      document.title = "Kickabout";
    };
  }, [title, room.room]);

  // An answer meant for one match must not fall on the next.
  useLayoutEffect(() => dropQuestion, [room.match?.id]);

  return (
    <main class={match ? "room in-match" : "room"}>
      <Bar visit={visit} room={room} />
      {!match && <Lobby visit={visit} room={room} />}
      {match && typeof View === "string" && <Loading failed={View === "failed"} />}
      {match && typeof View !== "string" && (
        <View visit={visit} match={match}>
          {!match.running && <Result visit={visit} room={room} match={match} />}
        </View>
      )}
      <aside class="card side">
        {match && <Spectating visit={visit} room={room} />}
        <Instruments room={room} />
        <NamePrompt visit={visit} />
        <Chat visit={visit} sharesKeys={realtime && !!match?.running && match.seat !== null} />
      </aside>
      {visit.status.value === "reconnecting" && (
        <p class="banner" role="alert">
          Connection lost. Reconnecting…
        </p>
      )}
      <Announcement visit={visit} />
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
      {visit.match.value && <PanelButton visit={visit} room={room} />}
      <button type="button" class="small" onClick={() => askToLeave(visit, room)}>
        Leave
      </button>
    </header>
  );
}

/** It stays until it is dismissed, since a player may be too busy to read it at once. */
function Announcement({ visit }: { visit: Visit }): JSX.Element | null {
  const text = visit.announcement.value;
  if (text === null) return null;
  return (
    <section class="card announcement" role="alert" aria-label="Announcement">
      <p>
        <b>From the admin:</b> <bdi>{text}</bdi>
      </p>
      <button type="button" class="small" onClick={() => (visit.announcement.value = null)}>
        Dismiss
      </button>
    </section>
  );
}

function Loading({ failed }: { failed: boolean }): JSX.Element {
  return (
    <section class="card loading" aria-live="polite">
      <p>{failed ? "The game could not be loaded." : "Loading the game…"}</p>
      {failed && (
        <button type="button" class="primary" onClick={() => location.reload()}>
          Reload
        </button>
      )}
    </section>
  );
}

type GameView = ComponentType<MatchProps> | "loading" | "failed";

function useGameView(game: Game): GameView {
  const [loaded, setLoaded] = useState<Partial<Record<Game, GameView>>>({});
  useEffect(() => {
    const settle = (view: GameView): void => setLoaded((views) => ({ ...views, [game]: view }));
    games[game].load().then(
      ({ Match }) => settle(Match),
      (error: unknown) => {
        console.error(error);
        settle("failed");
      },
    );
  }, [game]);
  return loaded[game] ?? "loading";
}
