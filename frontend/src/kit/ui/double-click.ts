// A double click on a button that changes what is under the pointer must count as one click.

const EVENTS = ["mousedown", "click"] as const;

/** The rest of a double click, if one is under way, then presses and selects nothing. */
export function ignoreSecondClick(): void {
  for (const type of EVENTS) window.addEventListener(type, ignore, true);
}

function ignore(event: MouseEvent): void {
  if (event.detail > 1) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    for (const type of EVENTS) window.removeEventListener(type, ignore, true);
  }
}
