// An event's lasting page: how it stands or how it ended, and every replay.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { playerGet } from "../session/api";
import { isKnown } from "../session/identity";
import { eventIn, eventPath } from "../shell/event/link";
import { Meetings } from "../shell/event/meetings";
import { Podium } from "../shell/event/podium";
import { Standings } from "../shell/event/standings";
import { gamePage } from "../shell/games";
import { HomeButton, MessageScreen } from "../shell/message-screen";
import { PageHead } from "../shell/page-head";
import { date, t } from "../words/say";
import { type Followed, follow, type StoredEvent, type Trouble } from "./follow";
import { Matches } from "./matches";
import "./event-page.css";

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
  if (!trouble) return <MessageScreen title={t("record-loading")} />;
  const tryAgain = (): void => {
    setFollowed({});
    setTries(tries + 1);
  };
  return (
    <MessageScreen title={t(`record-trouble-${trouble}`)} text={t(`record-advice-${trouble}`)}>
      {trouble !== "unknown" && (
        <button type="button" class="primary" onClick={tryAgain}>
          {t("common-try-again")}
        </button>
      )}
      <HomeButton />
    </MessageScreen>
  );
}

function EventScreen(props: { event: StoredEvent; trouble?: Trouble; me?: string }): JSX.Element {
  const { event, trouble, me } = props;
  const { game, format, state, standings, started_at } = event;
  const started = date(started_at, { dateStyle: "medium", timeStyle: "short" });
  return (
    <main class="event-page">
      <PageHead title={t("record-title", { game: gamePage(game).title, format })}>
        <small class="muted">{t("record-facts", { date: started, count: standings.length })}</small>
      </PageHead>
      <p class="event-page-progress" role="status">
        {state === "running" && <Progress trouble={trouble} />}
      </p>
      {state === "over" && (
        <section class="card stack">
          <h2>{t("record-result")}</h2>
          <Podium event={event} me={me} />
        </section>
      )}
      <div class="event-page-tables">
        <section class="card stack">
          <h2>{t("standings-title")}</h2>
          <Standings event={event} me={me} />
        </section>
        <Meetings event={event} me={me} />
      </div>
      <Matches event={event} me={me} />
    </main>
  );
}

function Progress({ trouble }: { trouble?: Trouble }): JSX.Element {
  return trouble ? (
    <>
      <b>{t(`record-trouble-${trouble}`)}.</b> {t("record-stale")}
    </>
  ) : (
    <>
      <b>{t("record-running")}</b> {t("record-updates")}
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
