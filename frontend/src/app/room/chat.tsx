import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MAX_CHAT_CHARACTERS } from "../../generated/protocol";
import type { Visit } from "../../session/visit";
import { t } from "../../words/say";
import { Log } from "./log";
import { ReactionButtons, useReactionKeys } from "./reactions";

interface ChatProps {
  visit: Visit;
  /** While the keyboard also plays, Enter comes here, and sending goes back to the game. */
  sharesKeys: boolean;
}

export function Chat({ visit, sharesKeys }: ChatProps): JSX.Element {
  const draft = useSignal("");
  const reacting = useSignal(false);
  const field = useRef<HTMLInputElement>(null);
  const excess = characters(draft.value.trim()) - MAX_CHAT_CHARACTERS;
  const waiting = visit.status.value === "in_room" ? 0 : visit.outbox.lines.value.length;

  useEffect(() => {
    if (!sharesKeys) return;
    if (!field.current?.value) field.current?.blur();
    const shortcut = (event: KeyboardEvent): void => {
      if (event.key === "Escape") field.current?.blur();
      if (event.key !== "Enter" || event.target !== document.body) return;
      event.preventDefault();
      field.current?.focus();
    };
    window.addEventListener("keydown", shortcut);
    return () => window.removeEventListener("keydown", shortcut);
  }, [sharesKeys]);

  useReactionKeys(visit, sharesKeys);

  const submit = (event: Event): void => {
    event.preventDefault();
    const text = draft.value.trim();
    if (excess > 0 || (text && !visit.say(text))) return;
    draft.value = "";
    if (sharesKeys) field.current?.blur();
  };
  return (
    <div class="chat">
      <Log key={visit.room.value?.room} visit={visit} />
      {waiting > 0 && <p class="muted">{t("chat-waiting", { count: waiting })}</p>}
      {excess > 0 && (
        <p class="too-long" role="alert">
          {t("chat-too-long", { count: excess })}
        </p>
      )}
      <form class="field" onSubmit={submit}>
        <input
          ref={field}
          type="text"
          // An empty one would be left to right, placeholder and all.
          dir={draft.value ? "auto" : undefined}
          aria-label={t("chat-field")}
          placeholder={t("chat-placeholder")}
          autocomplete="off"
          enterkeyhint="send"
          value={draft.value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
        />
        <button type="submit" onMouseDown={keepKeyboardUp}>
          {t("chat-send")}
        </button>
        <button
          type="button"
          class="react"
          aria-label={t("chat-react")}
          aria-expanded={reacting.value}
          onMouseDown={keepKeyboardUp}
          onClick={() => (reacting.value = !reacting.value)}
        >
          😊
        </button>
      </form>
      {reacting.value && <ReactionButtons visit={visit} done={() => (reacting.value = false)} />}
    </div>
  );
}

function keepKeyboardUp(event: Event): void {
  event.preventDefault();
}

/** Characters as people see them, which is how the server counts. */
function characters(text: string): number {
  return [...(Intl.Segmenter ? new Intl.Segmenter().segment(text) : text)].length;
}
