// The overlay's numbers and its histogram.

import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Flags } from "../../generated/protocol";
import { TRANSPORT_NAMES } from "../../net/route";
import { readStats, type Stats } from "../../session/probe";
import { binMovement, jankPct } from "./bins";
import { flagList, netcodeTitle } from "./flags";

const REFRESH_MS = 250;

/** All are of recent play, but for the jank: a count that only rises says nothing of a flip. */
const FIGURES: Record<string, (stats: Stats) => string> = {
  "Time dry": ({ dry_pct }) => `${dry_pct.toFixed(1)}%`,
  Corrections: ({ correction_px }) => `${correction_px.toFixed(1)} px`,
  FPS: ({ fps }) => fps.toFixed(0),
  Ping: ({ rtt_ms }) => `${rtt_ms.toFixed(0)} ms`,
  Jitter: ({ jitter_ms }) => `${jitter_ms.toFixed(1)} ms`,
  Loss: ({ loss_pct }) => `${loss_pct.toFixed(1)}%`,
  Transport: ({ transport, via }) =>
    via === "webtransport" ? "UDP/QUIC" : TRANSPORT_NAMES[transport],
  Buffer: ({ interp_delay_ms }) => `${interp_delay_ms.toFixed(0)} ms`,
  Down: ({ down_bytes_per_s }) => `${down_bytes_per_s.toFixed(0)} B/s`,
  Up: ({ up_bytes_per_s }) => `${up_bytes_per_s.toFixed(0)} B/s`,
  "Mean step": ({ mean_movement_px }) => `${mean_movement_px.toFixed(2)} px`,
  Jank: ({ jank_count, jank_pct }) => `${jank_count} (${jank_pct.toFixed(1)}%)`,
};

interface StatsProps {
  stats: ReadonlySignal<Stats>;
}

export function useStats(): ReadonlySignal<Stats> {
  const stats = useSignal(readStats());
  useEffect(() => {
    const timer = setInterval(() => (stats.value = readStats()), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return stats;
}

/** What a player feels most, with what it was before the last flip. */
export function Headline({ stats, flags }: StatsProps & { flags: Flags }): JSX.Element {
  const delayMs = stats.value.input_delay_ms;
  const shownMs = useRef(0);
  const beforeMs = useMemo(() => shownMs.current, [flagList(flags)]);
  shownMs.current = delayMs;
  return (
    <header>
      <p>
        Input delay <strong>{delayMs > 0 ? `${delayMs.toFixed(0)} ms` : "–"}</strong>{" "}
        {beforeMs > 0 && <span class="muted">was {beforeMs.toFixed(0)}</span>}
      </p>
      <b>{netcodeTitle(flags)}</b>
    </header>
  );
}

export function Figures({ stats }: StatsProps): JSX.Element {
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
