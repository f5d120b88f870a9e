// For those who cannot type in mid-rally.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Name } from "../../kit/ui/name";
import { REACTIONS } from "../../session/reactions";
import type { Visit } from "../../session/visit";
import { t } from "../../words/say";
import { isMuted } from "./mutes";

export function ReactionButtons({ visit, done }: { visit: Visit; done(): void }): JSX.Element {
  return (
    <fieldset class="reactions">
      <legend class="unseen">{t("chat-reactions")}</legend>
      {REACTIONS.map(({ text, label }, place) => (
        <button
          key={text}
          type="button"
          aria-label={label()}
          title={t("chat-reaction-hint", { label: label(), key: place + 1 })}
          onClick={(event) => {
            visit.say(text);
            // Closing would drop the focus of someone on the keyboard.
            if (event.detail > 0) done();
          }}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

/** The digits react, unless the game takes them. */
export function useReactionKeys(visit: Visit, active: boolean): void {
  useEffect(() => {
    if (!active) return;
    const react = (event: KeyboardEvent): void => {
      const { code, repeat, ctrlKey, metaKey, altKey, target } = event;
      const reaction = REACTIONS.find((_, place) => code === `Digit${place + 1}`);
      const typing = target instanceof Element && target.matches("input, select");
      if (!reaction || typing || repeat || ctrlKey || metaKey || altKey) return;
      // The game's listener may come after this one.
      setTimeout(() => event.defaultPrevented || visit.say(reaction.text));
    };
    window.addEventListener("keydown", react);
    return () => window.removeEventListener("keydown", react);
  }, [visit, active]);
}

/** A screen reader has these from the chat. */
export function Bubbles({ visit }: { visit: Visit }): JSX.Element {
  return (
    <div class="bubbles" aria-hidden="true">
      {visit.reactions.shown.value
        .filter(({ from }) => !isMuted(from))
        .map(({ id, from, name, text }) => (
          <p key={id}>
            <span>{text}</span> <Name of={{ player: from, name }} marks={visit.marks.value} />
          </p>
        ))}
    </div>
  );
}
