// Asks once for a name, beside the game and never in front of it.

import { computed, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { recall, remember } from "../../session/saved";
import type { Visit } from "../../session/visit";
import { t } from "../../words/say";

const prompt = signal<"closed" | "offered" | "requested">(
  recall("name_asked") ? "closed" : "offered",
);

export const nameRequested = computed(() => prompt.value === "requested");

export function askForName(): void {
  prompt.value = "requested";
}

function close(): void {
  remember("name_asked", "yes");
  prompt.value = "closed";
}

export function NamePrompt({ visit }: { visit: Visit }): JSX.Element | null {
  // Linking may have brought a name since the page was loaded.
  const isAnswered = prompt.value === "offered" && recall("name_asked");
  const isFixed = visit.welcome.value?.name_fixed;
  return prompt.value === "closed" || isAnswered || isFixed ? null : <NameForm visit={visit} />;
}

function NameForm({ visit }: { visit: Visit }): JSX.Element {
  const typed = useSignal("");
  const field = useRef<HTMLInputElement>(null);
  const current = visit.me.value?.name;
  const original = useRef(current);
  const requested = nameRequested.value;

  useEffect(() => {
    if (requested) field.current?.focus();
  }, [requested]);
  // It stays open until the server has taken the name, so that a refused one can be mended.
  useEffect(() => {
    if (current !== original.current) close();
  }, [current]);

  const submit = (event: Event): void => {
    event.preventDefault();
    const name = typed.value.trim().replace(/\s+/g, " ");
    if (!name || name === current) close();
    else visit.send({ type: "RENAME", name });
  };
  return (
    <form class="name-prompt" onSubmit={submit}>
      <label for="own-name">{t("rename-label")}</label>
      <div class="field">
        <input
          id="own-name"
          ref={field}
          type="text"
          dir={typed.value ? "auto" : undefined}
          autocomplete="off"
          enterkeyhint="done"
          placeholder={current}
          value={typed.value}
          onKeyDown={({ key }) => key === "Escape" && close()}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
        <button type="submit">{typed.value.trim() ? t("rename-save") : t("rename-keep")}</button>
      </div>
    </form>
  );
}
