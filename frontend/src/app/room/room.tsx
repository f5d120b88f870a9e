// The frame round a room: its bar, its chat, and the lobby or the match between them.

import "./lobby.css";
import "./chat.css";
import "./reactions.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { RoomState } from "../../generated/protocol";
import type { GameViews } from "../../kit/game/page";
import { Loading } from "../../kit/ui/loading";
import { LOGO, setTitle, site } from "../../net/site";
import { hasFormat, isPlaying, missingPlayers, seated } from "../../session/people";
import { seeking } from "../../session/seeking";
import type { Visit } from "../../session/visit";
import { Confirm, dropQuestion } from "../../shell/confirm";
import { gamePage, loadViews } from "../../shell/games";
import { LanguageSwitch } from "../../shell/language-switch";
import { fetched, useLazy } from "../../shell/lazy";
import { t } from "../../words/say";
import { Alerts } from "./alerts";
import { Banners } from "./banners";
import { Chat } from "./chat";
import { ClubSheet } from "./club-sheet";
import { CouchLegend } from "./couch";
import { copyInvite } from "./invite";
import { askToLeave, peopleAt, useAskBeforeGoing } from "./leave";
import { DebugTools, LinkState } from "./link-state";
import { Lobby } from "./lobby";
import { useMatchFocus } from "./match-focus";
import { NamePrompt } from "./name";
import type { PanelProps } from "./panel";
import { Bubbles } from "./reactions";
import { Spectating } from "./seat";
import { aboveKeyboard } from "./typing";

type Company = typeof import("./in-company");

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
  const events = fetched(lazyEvents);
  const visible = aboveKeyboard.value;
  const playing = peopleAt(visit).some((member) => isPlaying(room, member));
  const hasSeat = visit.me.value?.seat !== null;
  const { title, realtime, howToPlay } = gamePage(room.game);

  const place = room.club
    ? t("bar-club-title", { club: room.club.title, season: room.club.season })
    : room.room;
  useEffect(() => {
    setTitle(title, place);
    return () => {
      setTitle();
    };
  }, [title, place]);

  // An answer meant for one match must not fall on the next.
  useLayoutEffect(() => dropQuestion, [room.room, room.match?.id, room.event]);
  useMatchFocus(match, realtime, playing);
  useAskBeforeGoing(visit, playing);
  const hasCompany = room.members.length > 1 || match || room.event;
  const company = fetched(useLazy(hasCompany ? "company" : null, () => import("./in-company")));
  const isSought = room.open || seeking.value?.room === room.room;
  const quick = fetched(useLazy(isSought ? "quick" : null, () => import("./quick-play")));
  const quickPlay = quick && <quick.QuickPlay visit={visit} room={room} />;

  return (
    <main class={match ? "room in-match" : room.event ? "room in-event" : "room"}>
      <Bar
        visit={visit}
        room={room}
        company={company}
        EventTab={match?.event ? events?.EventTab : undefined}
      />
      {company && <company.FlipNotice visit={visit} room={room} />}
      {quick && <quick.QuickStarter visit={visit} room={room} />}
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
          {room.match?.paused && company && <company.Paused visit={visit} room={room} />}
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
          ? t("room-playing", { game: title })
          : !inEvent && t("room-seated", { game: title, count: seated(room).length })}
      </p>
      <Bubbles visit={visit} />
      {match && <Banners visit={visit} />}
      <ClubSheet visit={visit} room={room} />
      <Confirm />
    </main>
  );
}

function Bar({
  visit,
  room,
  EventTab,
  company,
}: PanelProps & { company: Company | null }): JSX.Element {
  return (
    <header class="bar">
      <h1>
        <img src={LOGO} alt="" width={30} height={30} />
        <span>{site.name}</span>
      </h1>
      <button
        type="button"
        class="small code"
        title={t("bar-copy")}
        onClick={() => copyInvite(room.room)}
      >
        <span class="muted">
          {room.club ? t("bar-club") : room.open ? t("bar-open-room") : t("bar-room")}
        </span>{" "}
        <bdi>{room.room}</bdi>
      </button>
      <LinkState visit={visit} room={room} />
      {company?.mayPause({ visit, room }) && <company.PauseButton visit={visit} room={room} />}
      {visit.match.value || room.event ? (
        company && <company.PanelButton visit={visit} room={room} EventTab={EventTab} />
      ) : (
        <LanguageSwitch />
      )}
      <button type="button" class="small" onClick={() => askToLeave(visit)}>
        {t("bar-leave")}
      </button>
    </header>
  );
}
