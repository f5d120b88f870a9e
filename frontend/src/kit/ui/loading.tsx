import type { JSX } from "preact";
import { t } from "../../words/say";

/** `name` is one of the cases of the message `part-loading`. */
export function Loading({ name, failed }: { name: string; failed: boolean }): JSX.Element {
  return (
    <div class="awaited" aria-live="polite">
      <p>{failed ? t("part-failed", { name }) : t("part-loading", { name })}</p>
      {failed && (
        // A browser may not fetch a module again after it has failed once.
        <button type="button" class="primary" onClick={() => location.reload()}>
          {t("common-try-again")}
        </button>
      )}
    </div>
  );
}
