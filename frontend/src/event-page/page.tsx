// An event's lasting page: how it stands or how it ended, and every replay.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { playerGet } from "../session/api";
import { isKnown } from "../session/identity";
import { Bracket } from "../shell/event/bracket";
import { CrossTable } from "../shell/event/cross-table";
import { FORMAT_TITLES } from "../shell/event/formats";
import { eventIn, eventPath } from "../shell/event/link";
import { Podium } from "../shell/event/podium";
import { Standings } from "../shell/event/standings";
import { gamePage } from "../shell/games";
import { HomeButton, MessageScreen } from "../shell/message-screen";
import { PageHead } from "../shell/page-head";
import { type Followed, follow, type StoredEvent, type Trouble } from "./follow";
import { Matches } from "./matches";
import "./event-page.css";

const TROUBLES: Record<Trouble, { title: string; text: string }> = {
  unknown: {
    title: "No such event",
    text: "The link may be mistyped or cut short, or the event is no longer kept.",
  },
  busy: {
    title: "The server is busy",
    text: "It has too much to answer just now. This page will ask again by itself.",
  },
  unreachable: {
    title: "The server cannot be reached",
    text: "Check your connection. This page will try again by itself.",
  },
};

/** `address` is what follows `/event/`. */
export function EventPage({ address }: { address: string }): JSX.Element {
  const id = eventIn(address);
  const [{ event, trouble }, setFollowed] = useState<Followed>(id ? {} : { trouble: "unknown" });
  const [tries, setTries] = useState(0);
  const me = useOwnId();
  useEffect(() => {
    if (!id) return;
    // Whoever copies the address passes on a clean link.
    history.replaceState(history.state, "", eventPath(id));
    return follow(id, setFollowed);
  }, [id, tries]);

  if (event) return <EventScreen event={event} trouble={trouble} me={me} />;
  if (!trouble) return <MessageScreen title="Loading the event…" />;
  const tryAgain = (): void => {
    setFollowed({});
    setTries(tries + 1);
  };
  return (
    <MessageScreen {...TROUBLES[trouble]}>
      {trouble !== "unknown" && (
        <button type="button" class="primary" onClick={tryAgain}>
          Try again
        </button>
      )}
      <HomeButton />
    </MessageScreen>
  );
}

function EventScreen(props: { event: StoredEvent; trouble?: Trouble; me?: string }): JSX.Element {
  const { event, trouble, me } = props;
  const { game, format, state, standings, started_at } = event;
  const started = new Date(started_at).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <main class="event-page">
      <PageHead title={`${gamePage(game).title} ${FORMAT_TITLES[format].toLowerCase()}`}>
        <small class="muted">
          {started} · {standings.length} entrants
        </small>
      </PageHead>
      <p class="event-page-progress" role="status">
        {state === "running" && <Progress trouble={trouble} />}
      </p>
      {state === "over" && (
        <section class="card stack">
          <h2>Final result</h2>
          <Podium event={event} me={me} />
        </section>
      )}
      <div class="event-page-tables">
        <section class="card stack">
          <h2>Standings</h2>
          <Standings event={event} me={me} />
        </section>
        {format === "round_robin" && (
          <section class="card stack">
            <h2>Cross-table</h2>
            <CrossTable event={event} me={me} />
          </section>
        )}
        {format === "knockout" && (
          <section class="card stack">
            <h2>Bracket</h2>
            <Bracket event={event} me={me} />
          </section>
        )}
      </div>
      <Matches event={event} me={me} />
    </main>
  );
}

function Progress({ trouble }: { trouble?: Trouble }): JSX.Element {
  return trouble ? (
    <>
      <b>{TROUBLES[trouble].title}.</b> These results may be out of date. This page will try again.
    </>
  ) : (
    <>
      <b>Still being played.</b> New results appear here by themselves.
    </>
  );
}

/** Only the server can tell it from the token. Without it, no row stands out. */
function useOwnId(): string | undefined {
  const [id, setId] = useState<string>();
  useEffect(() => {
    if (!isKnown()) return;
    playerGet<{ player: string }>("/api/me/matches").then(
      ({ player }) => setId(player),
      () => {},
    );
  }, []);
  return id;
}
