// What the room's frame shows of this page's own link.

import type { JSX } from "preact";
import { games } from "../games/registry";
import { TRANSPORT_NAMES } from "../net/route";
import {
  addedLink,
  linkIsWorsened,
  NOTHING_ADDED,
  overlay,
  overlayOpen,
  toggleOverlay,
} from "../state/debug";
import type { RoomProps } from "./room";
import { handBackKeys } from "./switch";

/** In a realtime match it is also the overlay's button. */
export function LinkState({ visit, room }: RoomProps): JSX.Element {
  if (visit.status.value !== "in_room") return <p class="link-state offline">Offline</p>;
  const transport = visit.link.transport.value;
  const rttMs = visit.link.rttMs.value;
  const best = transport === "udp" || !games[room.game].realtime;
  const look = best ? "link-state best" : "link-state";
  const text = (
    <>
      {TRANSPORT_NAMES[transport]}
      {rttMs !== null && <span class="round-trip"> {Math.round(rttMs)} ms</span>}
    </>
  );
  if (!overlay.value) {
    return (
      <p class={look} title="How play travels, and the round trip to the server">
        {text}
      </p>
    );
  }
  return (
    <button
      type="button"
      class={`small ${look}`}
      aria-label="Debug overlay"
      title="Debug overlay (F12)"
      aria-expanded={overlayOpen.value}
      onClick={(event) => {
        handBackKeys(event);
        toggleOverlay();
      }}
    >
      {text}
    </button>
  );
}

/** The overlay, and a reminder of what has been added to the link, which stays when it closes. */
export function Instruments({ room }: Pick<RoomProps, "room">): JSX.Element {
  const Overlay = overlayOpen.value && overlay.value;
  return (
    <>
      {Overlay && <Overlay />}
      {linkIsWorsened.value && games[room.game].realtime && <Worsened />}
    </>
  );
}

function Worsened(): JSX.Element {
  const { delayMs, jitterMs, lossPct } = addedLink.value;
  const parts = [
    delayMs && `${delayMs} ms delay`,
    jitterMs && `${jitterMs} ms jitter`,
    lossPct && `${lossPct}% loss`,
  ];
  return (
    <section class="worsened" aria-label="Added to your link">
      <p>You added {parts.filter(Boolean).join(", ")}.</p>
      <button type="button" class="small" onClick={() => (addedLink.value = NOTHING_ADDED)}>
        Undo
      </button>
    </section>
  );
}
