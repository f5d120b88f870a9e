// Input methods and on-screen keyboards.

import { signal } from "@preact/signals";

/** More than a browser's bars take or give back. */
const SMALLEST_KEYBOARD_PX = 130;
/** Safari ends a composition before it sends the key that ended it, and marks the key with this. */
const IME_KEY_CODE = 229;

/** What an on-screen keyboard leaves of the page, while a field beside the match has raised one. */
export const aboveKeyboard = signal<{ top: number; height: number } | null>(null);

/** The Enter that picks a word and the Escape that drops it belong to the input method. */
export function leaveKeysToInputMethods(): void {
  const guard = (event: KeyboardEvent): void => {
    if (!event.isComposing && event.keyCode !== IME_KEY_CODE) return;
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener("keydown", guard, { capture: true });
}

/** Android shrinks the page for a keyboard and iOS covers it, but both shrink the visual viewport. */
export function followOnScreenKeyboard(): void {
  const view = window.visualViewport;
  if (!view || !matchMedia("(any-pointer: coarse)").matches) return;
  const tallestByWidth = new Map<number, number>();
  const follow = (): void => {
    const width = document.documentElement.clientWidth;
    const unzoomed = view.height * view.scale;
    const tallest = Math.max(tallestByWidth.get(width) ?? 0, unzoomed);
    tallestByWidth.set(width, tallest);
    // Once up, it follows the height alone: a change on blur would move a button from under a tap.
    const typing = aboveKeyboard.value || document.activeElement?.matches(".side input");
    const up = typing && tallest - unzoomed >= SMALLEST_KEYBOARD_PX;
    aboveKeyboard.value = up ? { top: view.offsetTop, height: view.height } : null;
  };
  view.addEventListener("resize", follow);
  view.addEventListener("scroll", follow);
  window.addEventListener("focusin", follow);
  follow();
}
