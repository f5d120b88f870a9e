// A game's keys, each of which can be changed by pressing another.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../words/say";
import { keysToGame } from "../ui/focus";
import { type Bindings, type Control, isBindable } from "./bindings";
import { keyName, learnKeyName } from "./key-names";
import "./key-list.css";

export function KeyList({ bindings }: { bindings: Bindings }): JSX.Element {
  if (bindings.isConfined) return <p>{t("keys-fixed")}</p>;
  return (
    <section class="key-list" aria-label={t("keys-list")}>
      {bindings.controls.map((control) => (
        <KeyButton key={control.label} bindings={bindings} control={control} />
      ))}
      <button
        type="button"
        class="small"
        disabled={!bindings.changed}
        onClick={() => bindings.reset()}
      >
        {t("keys-reset")}
      </button>
    </section>
  );
}

function KeyButton({ bindings, control }: { bindings: Bindings; control: Control }): JSX.Element {
  const [prompt, setPrompt] = useState<string | null>(null);
  const justChosen = useRef("");
  const clicked = useRef(false);
  const done = (): void => {
    setPrompt(null);
    // Someone who came by Tab may want the next row too.
    if (clicked.current) keysToGame();
  };

  const choose = (event: KeyboardEvent): void => {
    if (prompt === null || event.repeat) return;
    event.stopPropagation();
    if (event.code === "Escape") {
      done();
    } else if (isBindable(event.code) && !(event.ctrlKey || event.metaKey || event.altKey)) {
      event.preventDefault();
      justChosen.current = event.code;
      learnKeyName(event);
      bindings.bind(control, event.code);
      done();
    } else {
      setPrompt(t("keys-taken"));
    }
  };
  return (
    <button
      type="button"
      class={prompt ? "small primary" : "small"}
      data-takes-keys
      onClick={({ currentTarget, detail }) => {
        clicked.current = detail > 0;
        // Safari does not focus a button that is clicked.
        currentTarget.focus();
        setPrompt(prompt ?? t("keys-press"));
      }}
      onKeyDown={choose}
      onKeyUp={(event) => {
        // Space would press this button again as it comes up.
        if (event.code === justChosen.current) event.preventDefault();
        justChosen.current = "";
      }}
      onBlur={() => setPrompt(null)}
    >
      {control.label}
      <span class="unseen">: </span>
      <span aria-live="polite">
        {prompt ??
          bindings.codesOf(control).map((code) => (
            <kbd key={code} dir="auto">
              {keyName(code)}{" "}
            </kbd>
          ))}
      </span>
    </button>
  );
}
