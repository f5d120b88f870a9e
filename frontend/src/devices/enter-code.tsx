// The second device's part, up to the question.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../words/say";
import { Problem, useAttempt } from "./attempt";
import { type Offer, preview } from "./linking";
import { Question } from "./question";

/** `scanned` is the code in the address, if any. */
export function EnterCode({ scanned }: { scanned: string }): JSX.Element {
  const typed = useSignal(scanned);
  const offer = useSignal<Offer | null>(null);
  const attempt = useAttempt();
  const check = (): void => attempt.run(async () => (offer.value = await preview(typed.value)));
  useEffect(() => {
    if (scanned) check();
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    check();
  };
  return (
    <section class="card stack" aria-labelledby="enter-code">
      <h2 id="enter-code">{t("devices-new")}</h2>
      <label class="muted" for="link-code">
        {t("devices-code-label")}
      </label>
      <form class="field" onSubmit={submit}>
        <input
          id="link-code"
          dir="ltr"
          type="text"
          placeholder={t("home-code")}
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
        <button type="submit" aria-disabled={attempt.busy}>
          {t("devices-continue")}
        </button>
      </form>
      <Problem of={attempt} />
      {offer.value && <Question offer={offer.value} close={() => (offer.value = null)} />}
    </section>
  );
}
