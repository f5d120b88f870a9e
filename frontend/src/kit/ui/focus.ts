// The one owner of the keyboard's focus in a match. The keys are the game's, and a control only
// borrows them: a field while it is typed in, a dialog while it is open, a button that Tab reached.

import { signal } from "@preact/signals";

/** Rises each time the game gets the keys back, for a board that puts the focus on a part of itself. */
export const keysReturned = signal(0);

let inMatch = false;

/** Minds the focus until the returned function is called. */
export function ownFocus(): () => void {
  const owning = new AbortController();
  const options = { signal: owning.signal, capture: true };
  let pointing = false;

  // Before the button acts, so that a dialog which it opens has no button to hand the focus to.
  const clicked = ({ detail, target }: MouseEvent): void => {
    if (detail === 0 || !(target instanceof Element)) return;
    if (target.closest('button, a, [type="range"]') && !target.closest("[data-takes-keys]"))
      keysToGame();
  };
  const changed = ({ target }: Event): void => {
    const chosen = target instanceof Element && target.matches('select, [type="range"]');
    if (chosen && pointing) keysToGame();
  };
  window.addEventListener("click", clicked, options);
  window.addEventListener("change", changed, options);
  window.addEventListener("pointerdown", () => (pointing = true), options);
  window.addEventListener("keydown", () => (pointing = false), options);

  inMatch = true;
  return () => {
    inMatch = false;
    owning.abort();
  };
}

/** False outside a match and under a dialog, where the focus stays as it is. */
export function keysToGame(): boolean {
  if (!inMatch || document.querySelector("dialog[open]")) return false;
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  keysReturned.value++;
  return true;
}

/** For a key that the game acts on. No button is left in focus for it to press, now or later. */
export function takeKey(event: KeyboardEvent): void {
  event.preventDefault();
  const { target, key } = event;
  if (!(target instanceof Element) || target === document.body) return;
  // Tabs are reached by the arrows alone.
  if (!(key.startsWith("Arrow") && target.closest('[role="tablist"]'))) keysToGame();
}
