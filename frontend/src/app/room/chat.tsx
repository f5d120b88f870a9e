import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { MAX_CHAT_CHARACTERS } from "../../generated/protocol";
import { handBackKeys } from "../../kit/ui/switch";
import type { Visit } from "../../session/visit";
import { isMuted } from "./mutes";
import { ReactionButtons, useReactionKeys } from "./reactions";

/** How far from the end of the log a reader still follows new lines. */
const FOLLOW_WITHIN_PX = 40;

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
      <Log visit={visit} />
      {waiting > 0 && (
        <p class="muted">
          {waiting} {waiting === 1 ? "line waits" : "lines wait"} to be sent.
        </p>
      )}
      {excess > 0 && (
        <p class="too-long" role="alert">
          Too long by {excess}.
        </p>
      )}
      <form class="field" onSubmit={submit}>
        <input
          ref={field}
          type="text"
          aria-label="Chat message"
          placeholder="Chat"
          autocomplete="off"
          enterkeyhint="send"
          value={draft.value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
        />
        <button type="submit" onMouseDown={keepKeyboardUp}>
          Send
        </button>
        <button
          type="button"
          class="react"
          aria-label="React"
          aria-expanded={reacting.value}
          onMouseDown={keepKeyboardUp}
          onClick={(event) => {
            handBackKeys(event);
            reacting.value = !reacting.value;
          }}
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

function Log({ visit }: { visit: Visit }): JSX.Element {
  const lines = visit.chat.value.filter(({ from }) => !isMuted(from));
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  const follow = (): void => {
    if (log.current && following.current) log.current.scrollTop = log.current.scrollHeight;
  };
  useLayoutEffect(follow);
  useEffect(() => {
    const observer = new ResizeObserver(follow);
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div
      ref={log}
      class="lines"
      role="log"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      aria-label="Messages"
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < FOLLOW_WITHIN_PX;
      }}
    >
      {lines.length === 0 && <p class="muted empty">Nobody has said anything yet.</p>}
      {lines.map(({ id, from, name, text }) => (
        <p key={id} class={from === visit.me.value?.player ? "line mine" : "line"}>
          <bdi class="speaker">{name}</bdi> <bdi>{text}</bdi>
        </p>
      ))}
    </div>
  );
}

/** Characters as people see them, which is how the server counts. */
function characters(text: string): number {
  return [...(Intl.Segmenter ? new Intl.Segmenter().segment(text) : text)].length;
}
