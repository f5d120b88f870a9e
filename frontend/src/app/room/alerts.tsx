// What waits for an answer. These have a place of their own above the room, and so cover nothing.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { site } from "../../net/site";
import { newVersion, reloadForNewVersion } from "../../session/version";
import type { Visit } from "../../session/visit";
import { Announcement } from "../../shell/announcement";
import { fetched, useLazy } from "../../shell/lazy";
import { t } from "../../words/say";
import { Banners } from "./banners";

/** Time to read the card, and to see who won. */
const RELOAD_AFTER_MS = 2500;

export function Alerts({ visit }: { visit: Visit }): JSX.Element {
  const reconnecting = visit.status.value === "reconnecting";
  const warnings = fetched(
    useLazy(visit.warnings.asker.value && "asked", () => import("./warnings")),
  );
  const text = visit.announcement.value;
  return (
    <div class="alerts">
      {/* In a match they lie over the game, which must not jump at each stall. */}
      {!visit.match.value && <Banners visit={visit} />}
      {!reconnecting && newVersion.value && !visit.match.value?.running && <Update visit={visit} />}
      {warnings && <warnings.Asked visit={visit} />}
      {text !== null && (
        <Announcement text={text} closed={() => (visit.announcement.value = null)} />
      )}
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
    <section class="card announcement" role="alert" aria-label={t("update-label")}>
      <p>{t("update-text", { site: site.name })}</p>
      <button type="button" class="small" onClick={() => location.reload()}>
        {t("update-reload")}
      </button>
    </section>
  );
}
