import type { JSX } from "preact";
import { t } from "../../words/say";
import type { Answer } from "./answer";

/** Stands in for an answer that has not come. */
export function Awaited({ answer }: { answer: Answer<unknown> }): JSX.Element {
  return (
    <div class="awaited club-empty" aria-live="polite">
      <p class="muted">{answer.failure ?? t("club-loading")}</p>
      {answer.failure && (
        <button type="button" class="small" onClick={answer.retry}>
          {t("common-try-again")}
        </button>
      )}
    </div>
  );
}
