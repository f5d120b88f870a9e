// Touch controls: one pad for each thumb.

import type { JSX } from "preact";
import type { Input } from "../realtime/input";
import { keysToward, type Move } from "../realtime/moves";
import "./pad.css";

const ARROW = "M5 15.5 12 8.5l7 7";
const BOMB = "M11 8a6.5 6.5 0 1 0 .01 0zM14 9l2-4 3-1";
/** A thumb this near the middle of the cross is at rest. */
const DEAD_ZONE_PX = 9;

interface PadProps {
  thumb: Move["thumb"];
  moves: Move[];
  input: Input;
}

export function Pad({ thumb, moves, input }: PadProps): JSX.Element {
  const buttons = moves.filter((move) => move.thumb === thumb);
  const cross = buttons.length === 4;

  // No button need be hit, so that a thumb can slide between them or drift off the pad.
  const press = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    const pad = event.currentTarget;
    const keys = cross ? keysOnCross(pad, event) : buttons[nearestChild(pad, event)]?.keys;
    input.hold(`pointer ${event.pointerId}`, keys ?? 0);
  };
  const lift = (event: PointerEvent): void => input.release(`pointer ${event.pointerId}`);

  return (
    <div
      class={cross ? `pad ${thumb} cross` : `pad ${thumb}`}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        press(event);
      }}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) press(event);
      }}
      onPointerUp={lift}
      onPointerCancel={lift}
      onLostPointerCapture={lift}
      // A long press would bring up a menu, or Safari's magnifier.
      onTouchStart={(event) => event.cancelable && event.preventDefault()}
    >
      {buttons.map(({ label, keys, icon }) => (
        <button
          key={label}
          type="button"
          tabIndex={-1}
          class={input.keys.value & keys ? `${icon} held` : icon}
          aria-label={label}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={icon === "bomb" ? BOMB : ARROW} />
          </svg>
        </button>
      ))}
    </div>
  );
}

function fromCentre(element: Element, { clientX, clientY }: PointerEvent): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [clientX - x - width / 2, clientY - y - height / 2];
}

/** Between two arms both are held, and the walker takes whichever way is open. */
function keysOnCross(pad: Element, event: PointerEvent): number {
  const push = fromCentre(pad, event);
  return Math.hypot(...push) < DEAD_ZONE_PX ? 0 : keysToward(...push);
}

function nearestChild(pad: Element, event: PointerEvent): number {
  const distances = [...pad.children].map((child) => Math.hypot(...fromCentre(child, event)));
  return distances.indexOf(Math.min(...distances));
}
