// What a room says of the server, above everything else.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Loss } from "../../net/socket";
import { newVersion, reloadForNewVersion } from "../../session/version";
import type { Visit } from "../../session/visit";
import { Asked, Idle } from "./warnings";

/** Time to read the banner, and to see who won. */
const RELOAD_AFTER_MS = 2500;

const LOSSES: Record<Loss, string> = {
  dropped: "Connection lost. Reconnecting…",
  restart: "The server is restarting. Reconnecting…",
  refused: "The server asked for a pause. Reconnecting soon…",
};

export function Banners({ visit }: { visit: Visit }): JSX.Element {
  const reconnecting = visit.status.value === "reconnecting";
  const waiting = visit.link.silence.lasting.value && "Waiting for the server…";
  const trouble = reconnecting ? LOSSES[visit.loss.value] : waiting;
  return (
    <>
      {trouble && (
        <p class="banner" role="alert">
          {trouble}
        </p>
      )}
      {!trouble && visit.warnings.idle.value && <Idle visit={visit} />}
      {!reconnecting && newVersion.value && !visit.match.value?.running && <Update visit={visit} />}
      <Asked visit={visit} />
      <Announcement visit={visit} />
    </>
  );
}

function Update({ visit }: { visit: Visit }): JSX.Element {
  useEffect(() => {
    const timer = setInterval(() => {
      const drafts = [...document.querySelectorAll<HTMLInputElement>(".side input")];
      const unsent = visit.outbox.lines.value.length > 0 || drafts.some(({ value }) => value);
      if (!unsent) reloadForNewVersion();
    }, RELOAD_AFTER_MS);
    return () => clearInterval(timer);
  }, [visit]);
  return (
    <section class="card announcement" role="alert" aria-label="New version">
      <p>Kickabout has a new version.</p>
      <button type="button" class="small" onClick={() => location.reload()}>
        Reload now
      </button>
    </section>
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
