import { t } from "@kickabout/kit";
import type { BoardProps } from "@kickabout/kit/turns";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { BanterAction, BanterView } from "./generated/types";
import { translated } from "./ready-made";

/** On a phone. A longer answer is shown whole below the field. */
const FITS_THE_FIELD = 20;

export function AnswerForm({
  legal,
  form,
  act,
}: BoardProps<BanterView, BanterAction>): JSX.Element {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  // Not from someone who is chatting, nor on a phone, whose keyboard would cover the prompt.
  useEffect(() => {
    const isFree = !document.activeElement?.closest("input, dialog");
    if (isFree && matchMedia("(pointer: fine)").matches) field.current?.focus();
  }, []);
  const spare = legal.find((action) => action.kind === "answer");
  const pass = legal.find((action) => action.kind === "pass");
  const most = form?.text?.max;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!spare || !text.trim()) return;
    // An idea goes back as it came, so that each reads it in their own language.
    act(text === translated(spare.text) ? spare : { ...spare, text });
  };
  return (
    <form class="answer" onSubmit={submit}>
      <input
        ref={field}
        type="text"
        aria-label={t("banter-your-answer")}
        placeholder={t("banter-your-answer")}
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        required
        maxLength={most}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="primary" aria-disabled={!spare}>
        {t("banter-answer")}
      </button>
      {most !== undefined && text.length > FITS_THE_FIELD && (
        <p class="draft" aria-hidden="true">
          <bdi>{text}</bdi> <small>{t("banter-room-left", { count: most - text.length })}</small>
        </p>
      )}
      <div class="ways-out">
        <button
          type="button"
          class="small"
          onClick={() => spare && setText(translated(spare.text))}
        >
          {t("banter-idea")}
        </button>
        <button type="button" class="small" onClick={() => pass && act(pass)}>
          {t("banter-pass")}
        </button>
      </div>
    </form>
  );
}
