// Asks before something that cannot be undone.

import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { Modal } from "../kit/ui/modal";
import { t } from "../words/say";

interface Question {
  title: ComponentChildren;
  /** A paragraph, or several. */
  text: string | string[];
  choices: { label: string; choose(): void }[];
}

const question = signal<Question | null>(null);

export function ask(next: Question): void {
  question.value = next;
}

export function dropQuestion(): void {
  question.value = null;
}

export function Confirm(): JSX.Element | null {
  if (!question.value) return null;
  const { title, text, choices } = question.value;
  return (
    <Modal title={title} close={dropQuestion}>
      {[text].flat().map((paragraph) => (
        <p key={paragraph} class="muted">
          {paragraph}
        </p>
      ))}
      <div class="row choices">
        {/* First, so that it has the focus and a stray Enter does no harm. */}
        <button type="button" onClick={dropQuestion}>
          {t("common-cancel")}
        </button>
        {choices.map(({ label, choose }, place) => (
          <button
            key={place}
            type="button"
            class="primary"
            onClick={() => {
              dropQuestion();
              choose();
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </Modal>
  );
}
