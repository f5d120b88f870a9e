// Touch controls: one pad for each thumb.

import type { JSX } from "preact";
import type { Input } from "../realtime/input";
import { keysToward, type Move } from "../realtime/moves";
import { Stick } from "./stick";
import { followThumbs } from "./thumbs";
import "./pad.css";

const ARROW = "M5 15.5 12 8.5l7 7";
const ICONS: Partial<Record<Move["icon"], string>> = {
  star: "m12 3 2.7 6.1 6.6.7-4.9 4.4 1.4 6.5-5.8-3.3-5.8 3.3 1.4-6.5-4.9-4.4 6.6-.7z",
  bomb: "M11 8a6.5 6.5 0 1 0 .01 0zM14 9l2-4 3-1",
  ball: "M12 3a9 9 0 1 0 .01 0zM12 8l3.8 2.8-1.4 4.4H9.6l-1.4-4.4zV3M15.8 10.8l4.7-1.6M14.4 15.2l2.9 4M9.6 15.2l-2.9 4M8.2 10.8 3.5 9.2",
};
/** A thumb this near the middle of the cross is at rest. */
const DEAD_ZONE_PX = 9;

interface PadsProps {
  moves: Move[];
  input: Input;
}

export function Pads({ moves, input }: PadsProps): JSX.Element {
  return (
    <>
      {input.kind === "stick" ? (
        <Stick input={input} />
      ) : (
        <Pad thumb="left" moves={moves} input={input} />
      )}
      <Pad thumb="right" moves={moves} input={input} />
    </>
  );
}

function Pad({ thumb, moves, input }: PadsProps & Pick<Move, "thumb">): JSX.Element {
  const buttons = moves.filter((move) => move.thumb === thumb);
  const cross = buttons.length === 4;

  // No button need be hit, so that a thumb can slide between them or drift off the pad.
  const press = (pad: HTMLElement, event: PointerEvent): void => {
    const keys = cross ? keysOnCross(pad, event) : buttons[nearestChild(pad, event)]?.keys;
    input.hold(`pointer ${event.pointerId}`, keys ?? 0);
  };
  const lift = (event: PointerEvent): void => input.release(`pointer ${event.pointerId}`);

  return (
    <div class={cross ? `pad ${thumb} cross` : `pad ${thumb}`} {...followThumbs(press, lift)}>
      {buttons.map(({ label, keys, icon }) => (
        <button
          key={label}
          type="button"
          tabIndex={-1}
          class={input.keys.value & keys ? `${icon} held` : icon}
          aria-label={label}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={ICONS[icon] ?? ARROW} />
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
