// A bar in a table's row. The row says the same in words, so it is only seen.

import type { JSX } from "preact";
import { seatClass } from "../kit/ui/seat-colour";

interface MeterProps {
  /** End to end from the left. These and all else here are shares of the whole width. */
  parts: { colour: number; share: number }[];
  interval?: [low: number, high: number];
  /** A dashed line to compare with. */
  mark?: number;
}

const WIDTH = 100;

export function Meter({ parts, interval, mark }: MeterProps): JSX.Element {
  const startOf = (place: number): number =>
    parts.slice(0, place).reduce((sum, { share }) => sum + share, 0);
  const [low, high] = interval?.map((end) => end * WIDTH) ?? [];
  return (
    <svg
      class="admin-meter"
      viewBox={`0 0 ${WIDTH} 10`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <rect y={1} width={WIDTH} height={8} />
      {parts.map(({ colour, share }, place) => (
        <rect
          key={place}
          class={seatClass(colour)}
          x={startOf(place) * WIDTH}
          y={1}
          width={share * WIDTH}
          height={8}
        />
      ))}
      {interval && <path d={`M${low},5H${high}M${low},3V7M${high},3V7`} />}
      {mark !== undefined && <path stroke-dasharray="3 2" d={`M${mark * WIDTH},-2V12`} />}
    </svg>
  );
}
