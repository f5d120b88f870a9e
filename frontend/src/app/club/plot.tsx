import type { JSX } from "preact";
import { curveOf } from "./curve";
import { dayText, ratingText } from "./figures";
import type { RatingStep } from "./routes";

/** More would run together on a phone. */
const MOST_DOTS = 30;

/** The drawing stretches to its box, so its labels are HTML, which does not. */
export function Plot({ steps: [first, ...rest] }: { steps: RatingStep[] }): JSX.Element | null {
  if (!first) return null;
  const { top, bottom, points, summary } = curveOf([first, ...rest]);
  const dots = points.length > MOST_DOTS ? points.slice(-1) : points;
  const days = new Set([first, rest.at(-1) ?? first].map(({ at }) => dayText(at)));
  return (
    <figure class="rating-plot" dir="ltr">
      <div class="plot-ratings" aria-hidden="true">
        {[top, (top + bottom) / 2, bottom].map((rating) => (
          <span key={rating}>{ratingText(rating)}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={summary}>
        <path class="plot-grid" d="M0 0H100M0 50H100M0 100H100" />
        <polyline points={points.join(" ")} />
        <path class="plot-dots" d={dots.map((point) => `M${point}h0`).join("")} />
      </svg>
      <div class="plot-days">
        {[...days].map((day) => (
          <bdi key={day}>{day}</bdi>
        ))}
      </div>
      <figcaption dir="auto" aria-hidden="true">
        {summary}
      </figcaption>
    </figure>
  );
}
