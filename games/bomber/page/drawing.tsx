import type { JSX } from "preact";
import type { Shape } from "./shapes";

/** A shape inside an SVG. */
export function Drawing({
  shape,
  x = 0,
  y = 0,
}: {
  shape: Shape;
  x?: number;
  y?: number;
}): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`} stroke-linecap="round" stroke-linejoin="round">
      {shape.map(([path, fill, stroke, width]) => (
        <path key={path} d={path} fill={fill ?? "none"} stroke={stroke} stroke-width={width} />
      ))}
    </g>
  );
}

export function Icon({ shape }: { shape: Shape }): JSX.Element {
  return (
    <svg viewBox="-34 -40 68 72" aria-hidden="true">
      <Drawing shape={shape} />
    </svg>
  );
}
