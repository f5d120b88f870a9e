// What the room's frame shows of this page's own link.

import type { JSX } from "preact";
import { canUseUdp } from "../../net/channel";
import { TRANSPORT_NAMES } from "../../net/route";
import {
  addedLink,
  linkIsWorsened,
  NOTHING_ADDED,
  overlay,
  overlayOpen,
  toggleOverlay,
} from "../../session/debug";
import { gamePage } from "../../shell/games";
import { list, t } from "../../words/say";
import type { RoomProps } from "./room";
import "./link-state.css";

/** Beyond this round trip, realtime play feels late on any transport. */
const SLOW_MS = 200;

/** In a realtime match it is also the overlay's button. */
export function LinkState({ visit, room }: RoomProps): JSX.Element {
  if (visit.status.value !== "in_room")
    return <p class="link-state offline">{t("ping-offline")}</p>;
  const waiting = visit.link.silence.lasting.value;
  const transport = visit.link.transport.value;
  const rttMs = visit.link.rttMs.value;
  const best = (transport === "udp" && (rttMs ?? 0) <= SLOW_MS) || !gamePage(room.game).realtime;
  const look = `link-state${waiting ? " offline" : best ? " best" : ""}`;
  const state = waiting ? t("ping-waiting") : TRANSPORT_NAMES[transport];
  const roundTrip = waiting || rttMs === null ? "" : ` ${t("ping-ms", { ms: Math.round(rttMs) })}`;
  const text = (
    <>
      {state}
      <span class="round-trip">{roundTrip}</span>
    </>
  );
  if (!overlay.value) {
    return (
      <p class={look} title={t("ping-hint")}>
        {text}
      </p>
    );
  }
  return (
    <button
      type="button"
      class={`small ${look}`}
      aria-label={t("ping-overlay", { state: state + roundTrip })}
      title={t("ping-overlay-hint")}
      aria-expanded={overlayOpen.value}
      onClick={() => toggleOverlay()}
    >
      {text}
    </button>
  );
}

/** Says why a realtime game has no UDP, where the reason is this browser. */
export function NoWebRtc({ visit, room }: RoomProps): JSX.Element | null {
  const welcome = visit.welcome.value;
  if (!welcome?.udp || canUseUdp(welcome) || !gamePage(room.game).realtime) return null;
  return <small class="muted">{t("ping-no-webrtc")}</small>;
}

/** The overlay, and a reminder of what has been added to the link, which stays when it closes. */
export function DebugTools({ visit, room }: RoomProps): JSX.Element {
  const Overlay = overlayOpen.value && overlay.value;
  return (
    <>
      {Overlay && <Overlay visit={visit} />}
      {linkIsWorsened.value && gamePage(room.game).realtime && <Worsened />}
    </>
  );
}

function Worsened(): JSX.Element {
  const { delayMs, jitterMs, lossPct } = addedLink.value;
  const parts = [
    delayMs && t("worsened-delay", { ms: delayMs }),
    jitterMs && t("worsened-jitter", { ms: jitterMs }),
    lossPct && t("worsened-loss", { percent: lossPct }),
  ];
  return (
    <section class="worsened" aria-label={t("worsened-label")}>
      <p>
        {t("worsened-by", {
          faults: list(
            parts.flatMap((part) => part || []),
            "comma",
          ),
        })}
      </p>
      <button type="button" class="small" onClick={() => (addedLink.value = NOTHING_ADDED)}>
        {t("worsened-undo")}
      </button>
    </section>
  );
}
