// The overlay's numbers and its histogram.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { TRANSPORT_NAMES } from "../../net/route";
import { readStats, type Stats } from "../../session/probe";
import { binMovement, jankPct } from "./bins";

const REFRESH_MS = 250;

const FIGURES: Record<string, (stats: Stats) => string> = {
  FPS: ({ fps }) => fps.toFixed(0),
  Ping: ({ rtt_ms }) => `${rtt_ms.toFixed(0)} ms`,
  Jitter: ({ jitter_ms }) => `${jitter_ms.toFixed(1)} ms`,
  Loss: ({ loss_pct }) => `${loss_pct.toFixed(1)}%`,
  Transport: ({ transport }) => TRANSPORT_NAMES[transport],
  Buffer: ({ interp_delay_ms }) => `${interp_delay_ms.toFixed(0)} ms`,
  "Ran dry": ({ dry_count }) => `${dry_count}`,
  Corrections: ({ corrections }) => `${corrections}`,
  Down: ({ down_bytes_per_s }) => `${down_bytes_per_s.toFixed(0)} B/s`,
  Up: ({ up_bytes_per_s }) => `${up_bytes_per_s.toFixed(0)} B/s`,
  "Mean step": ({ mean_movement_px }) => `${mean_movement_px.toFixed(2)} px`,
  Jank: ({ jank_count, jank_pct }) => `${jank_count} (${jank_pct.toFixed(1)}%)`,
};

export function Figures(): JSX.Element {
  const stats = useSignal(readStats());
  useEffect(() => {
    const timer = setInterval(() => (stats.value = readStats()), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <dl>
        {Object.entries(FIGURES).map(([name, show]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{show(stats.value)}</dd>
          </div>
        ))}
      </dl>
      <Histogram movementPx={stats.value.movement_px} />
    </>
  );
}

function Histogram({ movementPx }: { movementPx: number[] }): JSX.Element {
  const { counts, topPx } = binMovement(movementPx);
  const tallest = Math.max(1, ...counts);
  // The figure above covers the whole match, so it is slow to show a change of smoothing.
  const caption = `px per frame · ${jankPct(movementPx).toFixed(0)}% jank`;
  const frames = movementPx.length;
  return (
    <figure class="histogram">
      <svg viewBox={`0 0 ${counts.length} 1`} preserveAspectRatio="none" role="img">
        <title>{`Pixels moved in each of the last ${frames} frames of walking`}</title>
        {counts.map((count, bin) => (
          <rect key={bin} x={bin} y={1 - count / tallest} width={0.85} height={count / tallest} />
        ))}
      </svg>
      <figcaption>
        <span>0</span>
        <span>{frames > 0 ? caption : "Walk to fill this"}</span>
        <span>{topPx}</span>
      </figcaption>
    </figure>
  );
}
