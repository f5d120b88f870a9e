// Touch controls: one pad for each thumb.

import type { JSX } from "preact";
import type { Input } from "./input";

export interface PadButton {
  label: string;
  keys: number;
  icon: "left" | "right" | "up" | "down" | "bomb";
}

const ARROW = "M5 15.5 12 8.5l7 7";
const BOMB = "M11 8a6.5 6.5 0 1 0 .01 0zM14 9l2-4 3-1";

interface PadProps {
  side: "left" | "right";
  buttons: PadButton[];
  input: Input;
}

export function Pad({ side, buttons, input }: PadProps): JSX.Element {
  // The nearest button counts, so that a thumb can slide between buttons or drift off them.
  const press = (event: PointerEvent, pad: HTMLElement): void => {
    const distances = [...pad.children].map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY);
    });
    const nearest = buttons[distances.indexOf(Math.min(...distances))];
    input.hold(`pointer ${event.pointerId}`, nearest?.keys ?? 0);
  };
  const lift = (event: PointerEvent): void => input.release(`pointer ${event.pointerId}`);

  return (
    <div
      class={buttons.length === 4 ? `pad ${side} cross` : `pad ${side}`}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        press(event, event.currentTarget);
      }}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) {
          press(event, event.currentTarget);
        }
      }}
      onPointerUp={lift}
      onPointerCancel={lift}
      onLostPointerCapture={lift}
    >
      {buttons.map(({ label, keys, icon }) => (
        <button
          key={label}
          type="button"
          tabIndex={-1}
          class={input.keys.value & keys ? `${icon} held` : icon}
          aria-label={label}
          onContextMenu={(event) => event.preventDefault()}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={icon === "bomb" ? BOMB : ARROW} />
          </svg>
        </button>
      ))}
    </div>
  );
}
