// What an event adds to a match on screen: for its watchers, to its result and to the Menu.

import type { JSX } from "preact";
import { Standings } from "../../shell/event/standings";
import { EndButton, Heading } from "./heading";
import { NextLine, PlaceButton } from "./next";
import type { EventProps } from "./props";
import { NextTableButton, Tables } from "./tables";

export function Watching({ visit, room }: EventProps): JSX.Element {
  return (
    <section class="watching" aria-label="Your place">
      <NextLine visit={visit} />
      <div class="row">
        <button type="button" class="small" onClick={() => visit.send({ type: "WATCH" })}>
          Standings
        </button>
        <NextTableButton visit={visit} room={room} label="Next table" />
        <PlaceButton visit={visit} onlyBack />
      </div>
    </section>
  );
}

/** In place of Rematch. */
export function AfterMatch({ visit, room }: EventProps): JSX.Element {
  return (
    <>
      <NextLine visit={visit} />
      <button type="button" class="small primary" onClick={() => visit.showLobby()}>
        {room.event ? "Standings" : "Final standings"}
      </button>
      <NextTableButton visit={visit} room={room} label="Watch a table" />
      <PlaceButton visit={visit} onlyBack />
    </>
  );
}

export function EventTab({ visit, room }: EventProps): JSX.Element | null {
  const event = visit.event.state.value;
  if (!event) return null;
  return (
    <>
      <Heading event={event} />
      <Standings event={event} me={visit.me.value?.player} />
      <NextLine visit={visit} />
      <div class="row">
        <PlaceButton visit={visit} />
        <EndButton visit={visit} />
      </div>
      <Tables visit={visit} room={room} />
    </>
  );
}
