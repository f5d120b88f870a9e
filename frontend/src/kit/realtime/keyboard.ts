import { needsKeys } from "../controls/bindings";
import { takeKey } from "../ui/focus";
import type { Input } from "./input";
import type { Move } from "./moves";

/** Feeds `input` from the keyboard until the returned function is called. */
export function listenToKeyboard(
  input: Input,
  moveOf: (event: KeyboardEvent) => Move | undefined,
): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };

  const down = (event: KeyboardEvent): void => {
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.metaKey) input.releaseAll();
    const move = moveOf(event);
    if (!move) return;
    takeKey(event);
    input.hold(event.code, move.keys);
  };
  const up = (event: KeyboardEvent): void => {
    // A focused button is pressed when space comes up.
    if (moveOf(event)) event.preventDefault();
    input.release(event.code);
  };
  const focused = (event: FocusEvent): void => {
    if (needsKeys(event.target)) input.releaseAll();
  };
  window.addEventListener("keydown", down, options);
  window.addEventListener("keyup", up, options);
  window.addEventListener("focusin", focused, options);
  // An open context menu takes the keyup, and the window stays in focus.
  for (const type of ["blur", "contextmenu"]) {
    window.addEventListener(type, () => input.releaseAll(), options);
  }
  document.addEventListener("visibilitychange", () => input.releaseAll(), options);

  return () => {
    listening.abort();
    input.releaseAll();
  };
}
