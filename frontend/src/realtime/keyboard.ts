import { type Input, Key } from "./input";

/** Key bits by `KeyboardEvent.code`, which names a position and so suits any layout. */
export type KeyMap = Record<string, number>;

/** The arrows, and the keys at W, A and D. */
export const LEFT_RIGHT_UP: KeyMap = {
  ArrowLeft: Key.left,
  KeyA: Key.left,
  ArrowRight: Key.right,
  KeyD: Key.right,
  ArrowUp: Key.up,
  KeyW: Key.up,
};

/** Feeds `input` from the keyboard until the returned function is called. */
export function listenToKeyboard(input: Input, keyMap: KeyMap): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };

  const down = (event: KeyboardEvent): void => {
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.metaKey) input.releaseAll();
    const keys = keyMap[event.code];
    if (!keys || event.ctrlKey || event.metaKey || event.altKey || needsKeys(event.target)) return;
    event.preventDefault();
    input.hold(event.code, keys);
  };
  const up = (event: KeyboardEvent): void => {
    // A focused button is pressed when space comes up.
    if (keyMap[event.code] && !needsKeys(event.target)) event.preventDefault();
    input.release(event.code);
  };
  const focused = (event: FocusEvent): void => {
    if (needsKeys(event.target)) input.releaseAll();
  };
  window.addEventListener("keydown", down, options);
  window.addEventListener("keyup", up, options);
  window.addEventListener("focusin", focused, options);
  window.addEventListener("blur", () => input.releaseAll(), options);
  document.addEventListener("visibilitychange", () => input.releaseAll(), options);

  return () => {
    listening.abort();
    input.releaseAll();
  };
}

export function needsKeys(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input, textarea, select, dialog *");
}
