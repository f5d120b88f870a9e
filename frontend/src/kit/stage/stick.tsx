// The touch stick. It floats: its middle is wherever the thumb comes down, and trails a long push.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Point } from "../../generated/protocol";
import { t } from "../../words/say";
import type { Input } from "../realtime/input";
import { type Push, pushBetween } from "../realtime/stick";
import { followThumbs } from "./thumbs";

const DEAD_ZONE_PX = 5;
const FULL_PX = 36;
/** Beyond this the middle follows the thumb, so that turning back is never a long way. */
const REACH_PX = 52;

export function Stick({ input }: { input: Input }): JSX.Element {
  const held = useSignal<{ pointer: number; middle: Point; offset: Push } | null>(null);

  const press = (area: HTMLElement, { pointerId, clientX, clientY }: PointerEvent): void => {
    if (held.value && held.value.pointer !== pointerId) return;
    const box = area.getBoundingClientRect();
    const thumb = { x: clientX - box.x, y: clientY - box.y };
    const from = held.value?.middle ?? thumb;
    const [x, y] = pushBetween([thumb.x - from.x, thumb.y - from.y], 0, REACH_PX);
    const offset: Push = [x * REACH_PX, y * REACH_PX];
    const middle = { x: thumb.x - offset[0], y: thumb.y - offset[1] };
    held.value = { pointer: pointerId, middle, offset };
    input.hold("touch stick", 0, pushBetween(offset, DEAD_ZONE_PX, FULL_PX));
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    if (held.value?.pointer !== pointerId) return;
    held.value = null;
    input.release("touch stick");
  };

  const now = held.value;
  return (
    <div
      class="pad left stick"
      role="img"
      aria-label={t("stage-stick")}
      {...followThumbs(press, lift)}
    >
      <div class="base" style={now ? { left: `${now.middle.x}px`, top: `${now.middle.y}px` } : {}}>
        <div
          class={now ? "knob held" : "knob"}
          style={now ? { translate: `${now.offset[0]}px ${now.offset[1]}px` } : {}}
        />
      </div>
    </div>
  );
}
