// What an event adds to a match on screen: for its watchers, to its result and to the Menu.

import type { JSX, RenderableProps } from "preact";
import { Standings } from "../../shell/event/standings";
import { t } from "../../words/say";
import { EndButton, Heading } from "./heading";
import { NextLine, PlaceButton } from "./next";
import { offersWayBack } from "./outlook";
import type { EventProps } from "./props";
import { NextTableButton, Tables } from "./tables";

export function Watching({ visit, room }: EventProps): JSX.Element {
  return (
    <section class="watching" aria-label={t("hall-own-place")}>
      <NextLine visit={visit} />
      <div class="row">
        <button type="button" class="small" onClick={() => visit.send({ type: "WATCH" })}>
          {t("standings-title")}
        </button>
        <NextTableButton visit={visit} room={room} label={t("tables-next")} />
        <PlaceButton visit={visit} onlyBack />
      </div>
    </section>
  );
}

/** In place of Rematch. */
export function AfterMatch({ visit, room }: EventProps): JSX.Element {
  const next = visit.event.next.value;
  // For one who sits out, the button that matters is the one that comes back.
  const look = next && offersWayBack(next) ? "small" : "small primary";
  return (
    <>
      <NextLine visit={visit} />
      <PlaceButton visit={visit} onlyBack />
      <button type="button" class={look} onClick={() => visit.showLobby()}>
        {room.event ? t("standings-title") : t("standings-final")}
      </button>
      <NextTableButton visit={visit} room={room} label={t("tables-watch-any")} />
    </>
  );
}

/** `children` are further buttons. */
export function EventTab({
  visit,
  room,
  children,
}: RenderableProps<EventProps>): JSX.Element | null {
  const event = visit.event.state.value;
  if (!event) return null;
  return (
    <>
      <Heading event={event} />
      <Standings event={event} me={visit.me.value?.player} />
      <NextLine visit={visit} />
      <div class="row">
        {children}
        <PlaceButton visit={visit} />
        <EndButton visit={visit} />
      </div>
      <Tables visit={visit} room={room} />
    </>
  );
}
