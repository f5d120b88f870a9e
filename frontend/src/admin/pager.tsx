import type { JSX } from "preact";

interface PagerProps {
  /** One for each page after the first, up to the one on show. */
  cursors: string[];
  next: string | null | undefined;
  labels: [back: string, on: string];
  turnTo(cursors: string[]): void;
}

export function Pager({ cursors, next, labels, turnTo }: PagerProps): JSX.Element | null {
  if (!next && cursors.length === 0) return null;
  return (
    <div class="row admin-pages">
      <button
        type="button"
        disabled={cursors.length === 0}
        onClick={() => turnTo(cursors.slice(0, -1))}
      >
        {labels[0]}
      </button>
      <span class="muted">Page {cursors.length + 1}</span>
      <button type="button" disabled={!next} onClick={() => next && turnTo([...cursors, next])}>
        {labels[1]}
      </button>
    </div>
  );
}
