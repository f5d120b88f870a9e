import type { DOMAttributes } from "preact";

/** Handlers for an area that keeps each thumb from its landing to its lifting, wherever it drifts. */
export function followThumbs(
  press: (area: HTMLElement, event: PointerEvent) => void,
  lift: (event: PointerEvent) => void,
): DOMAttributes<HTMLDivElement> {
  return {
    onPointerDown: (event) => {
      event.preventDefault();
      event.currentTarget.setPointerCapture(event.pointerId);
      press(event.currentTarget, event);
    },
    onPointerMove: (event) => {
      if (event.currentTarget.hasPointerCapture(event.pointerId)) press(event.currentTarget, event);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onLostPointerCapture: lift,
    // A long press would bring up a menu, or Safari's magnifier.
    onTouchStart: (event) => event.cancelable && event.preventDefault(),
  };
}
