// Reads several gamepads as one. Buttons are numbered as in the standard mapping.

const CROSS = { up: 12, down: 13, left: 14, right: 15 };
/** For a stick that stands in for keys. */
const WIDE_DEAD_ZONE = 0.4;

export interface PadState {
  /** From -1 to 1, with y pointing down, by the cross or the left stick. */
  x: number;
  y: number;
  /** The bottom face button, or the left one. */
  confirm: boolean;
  /** The right face button, or the top one. */
  back: boolean;
}

/** Null while there is none. */
export function readGamepads(
  owns: (index: number) => boolean = () => true,
  deadZone = WIDE_DEAD_ZONE,
): PadState | null {
  const pads = connectedGamepads().filter(({ index }) => owns(index));
  if (pads.length === 0) return null;
  const down = (button: number): boolean => pads.some(({ buttons }) => buttons[button]?.pressed);
  // A device with no standard mapping may be a wheel or pedals, whose axes do not rest at zero.
  const [x = 0, y = 0] =
    pads
      .filter(({ mapping }) => mapping === "standard")
      .map(({ axes }) => axes.slice(0, 2))
      .find((stick) => Math.hypot(...stick) > deadZone) ?? [];
  return {
    x: Number(down(CROSS.right)) - Number(down(CROSS.left)) || x,
    y: Number(down(CROSS.down)) - Number(down(CROSS.up)) || y,
    confirm: down(0) || down(2),
    back: down(1) || down(3),
  };
}

export function connectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Some browsers offer none on an insecure origin.
    return [];
  }
}
