// A control that goes takes the focus with it, and a screen reader would then say nothing. So the
// focus passes to the control with the same `data-focus`, or else to what stands in its place.

import { options } from "preact";
import { keysToGame } from "../kit/ui/focus";

export function passOnLostFocus(): void {
  const debounce = options.debounceRendering ?? queueMicrotask;
  options.debounceRendering = (render) =>
    debounce(() => {
      const held = document.activeElement;
      const places = placesOf(held);
      render();
      if (held?.isConnected || document.activeElement !== document.body || keysToGame()) return;
      const twin = document.querySelector(`[data-focus="${held?.getAttribute("data-focus")}"]`);
      const [parent, place = 0] = places.find(([parent]) => parent.isConnected) ?? [];
      const next = parent?.children[place];
      // Not another control, which one Enter too many would press.
      const heir = next?.matches(":not(a, button, input, select)") ? next : parent;
      focus(twin ?? heir?.querySelector("h1, h2") ?? heir);
    });
}

/** Each ancestor, the nearest first, with the place of the child that leads to `element`. */
function placesOf(element: Element | null): [Element, number][] {
  const parent = element?.parentElement;
  return parent ? [[parent, [...parent.children].indexOf(element)], ...placesOf(parent)] : [];
}

function focus(element: Element | undefined): void {
  if (!(element instanceof HTMLElement)) return;
  // Only for now, or a later click within it would take the keys from a game.
  if (!element.matches("button, [tabindex]")) {
    element.tabIndex = -1;
    element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  }
  element.focus({ preventScroll: true });
  if (element.matches("button:focus-visible")) element.scrollIntoView({ block: "nearest" });
}
