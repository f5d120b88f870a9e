// What the displays of an event share.

import type { ComponentChildren, JSX, Ref } from "preact";
import { useMemo } from "preact/hooks";
import type { EventState, Standing } from "../../generated/protocol";
import { type Marks, marksAmong } from "../../session/marks";
import "./display.css";

export type ShownEvent = Pick<EventState, "format" | "state" | "standings" | "bracket">;

export interface DisplayProps {
  event: ShownEvent;
  /** The reader's player id. */
  me?: string | null;
}

export function useMarks(standings: Standing[]): Marks {
  return useMemo(() => marksAmong(standings), [standings]);
}

export function Tag({ children }: { children: string }): JSX.Element {
  return (
    <>
      {" "}
      <small class={`entrant-tag entrant-${children}`}>{children}</small>
    </>
  );
}

export function Heading({ short, title }: { short: string; title: string }): JSX.Element {
  return (
    <th scope="col" aria-label={title}>
      <abbr title={title}>{short}</abbr>
    </th>
  );
}

interface ScrollBoxProps {
  label: string;
  box?: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

export function ScrollBox({ label, box, children }: ScrollBoxProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's controls
    <div class="scroll-box" role="group" aria-label={label} tabIndex={0} ref={box}>
      {children}
    </div>
  );
}

/** Unlike `scrollIntoView`, this leaves the page where it is. */
export function centreIn(box: HTMLElement, part: Element): void {
  const [outer, inner] = [box.getBoundingClientRect(), part.getBoundingClientRect()];
  box.scrollBy(
    inner.left - outer.left - (box.clientWidth - inner.width) / 2,
    inner.top - outer.top - (box.clientHeight - inner.height) / 2,
  );
}
