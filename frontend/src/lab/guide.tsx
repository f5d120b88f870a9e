// The card beside the field: a step of the guided path, or after the last one, free play.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CONTROLS, type ControlProps } from "./controls";
import { STEPS } from "./steps";

interface GuideProps extends ControlProps {
  /** Shown in free play only. */
  children: ComponentChildren;
}

export function Guide({ settings, setup, children }: GuideProps): JSX.Element {
  const chosen = useSignal<number | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const index = chosen.value ?? 0;
  const step = STEPS[index];

  // Whoever turns to a step reads on from its top, with keys and a screen reader too.
  useEffect(() => {
    if (chosen.value === null) return;
    scrollTo(0, 0);
    heading.current?.focus();
  }, [chosen.value]);

  const turnTo = (to: number) => (): void => {
    chosen.value = to;
    settings.value = STEPS[to]?.start ?? setup.initial;
  };

  if (!step) {
    return (
      <section class="card stack">
        <h2 ref={heading} tabIndex={-1}>
          Free play
        </h2>
        {Object.entries(CONTROLS).map(([name, Control]) => (
          <Control key={name} settings={settings} setup={setup} />
        ))}
        {children}
        <button type="button" onClick={turnTo(0)}>
          Take the steps
        </button>
      </section>
    );
  }
  const Control = CONTROLS[step.control];
  return (
    <section class="card stack">
      <h2 ref={heading} tabIndex={-1}>
        {index + 1} of {STEPS.length}: {step.title}
      </h2>
      <p>{step.idea}</p>
      <p class="lab-task">Try: {step.task}</p>
      <Control settings={settings} setup={setup} />
      <p>
        <b>See:</b> {step.sight}
      </p>
      <nav class="lab-turns" aria-label="Steps">
        <button type="button" class="primary" onClick={turnTo(index + 1)}>
          Next
        </button>
        <button type="button" disabled={index === 0} onClick={turnTo(index - 1)}>
          Back
        </button>
        <button type="button" onClick={turnTo(STEPS.length)}>
          Free play
        </button>
      </nav>
    </section>
  );
}
