// What takes the lobby's place from an event's start until one has seen its end.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ignoreSecondClick } from "../../kit/ui/double-click";
import { Loading } from "../../kit/ui/loading";
import type { LiveEvent } from "../../session/event";
import { notify } from "../../session/notice";
import type { Visit } from "../../session/visit";
import { copy } from "../../shell/clipboard";
import { Bracket } from "../../shell/event/bracket";
import { CrossTable } from "../../shell/event/cross-table";
import { eventPath } from "../../shell/event/link";
import { Podium } from "../../shell/event/podium";
import { Standings } from "../../shell/event/standings";
import { sharedLink } from "../../shell/shared-link";
import { EndButton, Heading } from "./heading";
import { NextLine, PlaceButton } from "./next";
import type { EventProps } from "./props";
import { Tables } from "./tables";

export function Hall({ visit, room }: EventProps): JSX.Element {
  const event = visit.event.state.value;
  // On a phone the page itself scrolls, and the podium would be out of sight.
  useLayoutEffect(() => void scrollTo(0, 0), [event?.state]);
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
        <h2>{over ? "Final standings" : "Standings"}</h2>
        <Standings event={event} me={me} />
      </section>
      {event.format !== "arena" && (
        <section class="card stack">
          <h2>{event.format === "knockout" ? "Bracket" : "Cross-table"}</h2>
          {event.format === "knockout" ? (
            <Bracket event={event} me={me} />
          ) : (
            <CrossTable event={event} me={me} />
          )}
        </section>
      )}
    </div>
  );
}

function Finale({ visit, event }: { visit: Visit; event: LiveEvent }): JSX.Element {
  const path = eventPath(event.id);
  const copyLink = async (): Promise<void> => {
    const link = sharedLink(path);
    notify((await copy(link)) ? "Link to the results copied." : `Send this link: ${link}`);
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
          Back to the lobby
        </button>
        <button type="button" onClick={copyLink}>
          Copy link
        </button>
        {/* A new tab, so that the player keeps their place in the room. */}
        <a class="replay-link" href={path} target="_blank" rel="noopener">
          Results and replays
        </a>
      </div>
    </>
  );
}
