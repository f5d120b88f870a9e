// What takes the lobby's place from an event's start until one has seen its end.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ignoreSecondClick } from "../../kit/ui/double-click";
import { Loading } from "../../kit/ui/loading";
import type { LiveEvent } from "../../session/event";
import { notify } from "../../session/notice";
import type { Visit } from "../../session/visit";
import { copy } from "../../shell/clipboard";
import { eventPath } from "../../shell/event/link";
import { Meetings } from "../../shell/event/meetings";
import { Podium } from "../../shell/event/podium";
import { Standings } from "../../shell/event/standings";
import { sharedLink } from "../../shell/shared-link";
import { t } from "../../words/say";
import { EndButton, Heading } from "./heading";
import { NextLine, PlaceButton } from "./next";
import type { EventProps } from "./props";
import { Tables } from "./tables";

export function Hall({ visit, room }: EventProps): JSX.Element {
  const event = visit.event.state.value;
  useLayoutEffect(() => {
    // On a phone the page itself scrolls, and the podium would be out of sight.
    scrollTo(0, 0);
    // The button that led here is gone, and a screen reader would say nothing.
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>(".hall h2")?.focus({ preventScroll: true });
  }, [event?.state]);
  if (!event) {
    return (
      <section class="card loading">
        <Loading name="event" failed={false} />
      </section>
    );
  }
  const me = visit.me.value?.player;
  const over = event.state === "over";
  return (
    <div key={event.state} class="hall">
      {room.event && (
        <div class="card hall-next">
          <NextLine visit={visit} />
          <PlaceButton visit={visit} />
        </div>
      )}
      <section class="card stack">
        <Heading event={event} />
        {over ? <Finale visit={visit} event={event} /> : <Tables visit={visit} room={room} />}
        <EndButton visit={visit} />
      </section>
      <section class="card stack">
        <h2>{over ? t("standings-final") : t("standings-title")}</h2>
        <Standings event={event} me={me} />
      </section>
      <Meetings event={event} me={me} />
    </div>
  );
}

function Finale({ visit, event }: { visit: Visit; event: LiveEvent }): JSX.Element {
  const path = eventPath(event.id);
  const copyLink = async (): Promise<void> => {
    const link = sharedLink(path);
    notify((await copy(link)) ? t("hall-link-copied") : t("invite-send", { link }));
  };
  const showLobby = (): void => {
    ignoreSecondClick();
    visit.event.follow(null);
  };
  return (
    <>
      <Podium event={event} me={visit.me.value?.player} />
      <div class="row finale">
        <button type="button" class="primary" onClick={showLobby}>
          {t("hall-to-lobby")}
        </button>
        <button type="button" onClick={copyLink}>
          {t("hall-copy-link")}
        </button>
        {/* A new tab, so that the player keeps their place in the room. */}
        <a class="replay-link" href={path} target="_blank" rel="noopener">
          {t("hall-replays")}
        </a>
      </div>
    </>
  );
}
