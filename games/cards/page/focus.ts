// The keyboard's way round the table.

/** What can be chosen now, the likeliest first. An open suit picker shuts out the rest. */
function choices(table: HTMLElement): HTMLElement[] {
  const find = (selector: string): HTMLElement[] => [
    ...table.querySelectorAll<HTMLElement>(`${selector}:not([aria-disabled="true"])`),
  ];
  const suits = find(".cards-picker button");
  return suits.length > 0 ? suits : [...find(".cards-hand button"), ...find(".cards-piles button")];
}

/** A played card takes the focus with it. This brings it back, but never out of the chat. */
export function focusFirstChoice(table: HTMLElement): void {
  const focused = document.activeElement;
  if (focused === document.body || table.contains(focused)) {
    choices(table)[0]?.focus({ preventScroll: true });
  }
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function steer(table: HTMLElement, event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const all = choices(table);
  const place = all.indexOf(document.activeElement as HTMLElement);
  // From outside them, a step back leads to the last.
  all.at(Math.max(-1, place + step) % all.length)?.focus();
}
