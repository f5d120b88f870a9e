// An admin's line. It stays until it is dismissed, since a player may be too busy to read it at once.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { recallInTab, rememberInTab } from "../session/tab";
import { t } from "../words/say";

/** The last one that was dismissed, which the home page does not show again. */
export const dismissed = signal(recallInTab("dismissed"));

export function Announcement({ text, closed }: { text: string; closed?(): void }): JSX.Element {
  const dismiss = (): void => {
    dismissed.value = text;
    rememberInTab("dismissed", text);
    closed?.();
  };
  return (
    <section class="card announcement" role="alert" aria-label={t("announcement-label")}>
      <p class="scrolls">
        <b>{t("announcement-from")}</b> <bdi>{text}</bdi>
      </p>
      <button type="button" class="small" onClick={dismiss}>
        {t("announcement-dismiss")}
      </button>
    </section>
  );
}
