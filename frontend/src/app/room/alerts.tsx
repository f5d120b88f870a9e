// What waits for an answer. These have a place of their own above the room, and so cover nothing.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { newVersion, reloadForNewVersion } from "../../session/version";
import type { Visit } from "../../session/visit";
import { Banners } from "./banners";
import { Asked } from "./warnings";

/** Time to read the card, and to see who won. */
const RELOAD_AFTER_MS = 2500;

export function Alerts({ visit }: { visit: Visit }): JSX.Element {
  const reconnecting = visit.status.value === "reconnecting";
  return (
    <div class="alerts">
      {/* In a match they lie over the game, which must not jump at each stall. */}
      {!visit.match.value && <Banners visit={visit} />}
      {!reconnecting && newVersion.value && !visit.match.value?.running && <Update visit={visit} />}
      <Asked visit={visit} />
      <Announcement visit={visit} />
    </div>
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
      <p class="scrolls">
        <b>From the admin:</b> <bdi>{text}</bdi>
      </p>
      <button type="button" class="small" onClick={() => (visit.announcement.value = null)}>
        Dismiss
      </button>
    </section>
  );
}
