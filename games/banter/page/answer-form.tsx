import type { BoardProps } from "@kickabout/kit/turns";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BanterAction, BanterView } from "./generated/types";

/** On a phone. A longer answer is shown whole below the field. */
const FITS_THE_FIELD = 20;

export function AnswerForm({
  legal,
  form,
  act,
}: BoardProps<BanterView, BanterAction>): JSX.Element {
  const [text, setText] = useState("");
  const spare = legal.find((action) => action.kind === "answer");
  const pass = legal.find((action) => action.kind === "pass");
  const most = form?.text?.max;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (spare && text.trim()) act({ ...spare, text });
  };
  return (
    <form class="answer" onSubmit={submit}>
      <input
        type="text"
        aria-label="Your answer"
        placeholder="Your answer"
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        required
        maxLength={most}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="primary" aria-disabled={!spare}>
        Answer
      </button>
      {most !== undefined && text.length > FITS_THE_FIELD && (
        <p class="draft" aria-hidden="true">
          <bdi>{text}</bdi> <small>({most - text.length} left)</small>
        </p>
      )}
      <div class="ways-out">
        <button type="button" class="small" onClick={() => spare && setText(spare.text)}>
          Give me an idea
        </button>
        <button type="button" class="small" onClick={() => pass && act(pass)}>
          Pass
        </button>
      </div>
    </form>
  );
}
