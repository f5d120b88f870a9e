// The overlay's numbers and its histogram.

import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Flags } from "../../generated/protocol";
import { TRANSPORT_NAMES } from "../../net/route";
import { readStats, type Stats } from "../../session/probe";
import { number, t } from "../../words/say";
import { binMovement, jankPct } from "./bins";
import { flagList, netcodeTitle } from "./flags";

const REFRESH_MS = 250;

function fixed(value: number, digits: number): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return number(value, { ...options, useGrouping: false, signDisplay: "negative" });
}

export function inUnit(unit: "ms" | "px" | "percent" | "rate", value: number, digits = 0): string {
  return t(`figure-unit-${unit}`, { value: fixed(value, digits) });
}

/**
 * By the id of its name. All are of recent play, but for the jank: a count that only rises says
 * nothing of a flip.
 */
const FIGURES: Record<string, (stats: Stats) => string> = {
  "figure-dry": ({ dry_pct }) => inUnit("percent", dry_pct, 1),
  "figure-corrections": ({ correction_px }) => inUnit("px", correction_px, 1),
  "figure-fps": ({ fps }) => fixed(fps, 0),
  "figure-ping": ({ rtt_ms }) => inUnit("ms", rtt_ms),
  "figure-jitter": ({ jitter_ms }) => inUnit("ms", jitter_ms, 1),
  "figure-loss": ({ loss_pct }) => inUnit("percent", loss_pct, 1),
  "figure-transport": ({ transport, via }) =>
    via === "webtransport" ? "UDP/QUIC" : TRANSPORT_NAMES[transport],
  "figure-buffer": ({ interp_delay_ms }) => inUnit("ms", interp_delay_ms),
  "figure-down": ({ down_bytes_per_s }) => inUnit("rate", down_bytes_per_s),
  "figure-up": ({ up_bytes_per_s }) => inUnit("rate", up_bytes_per_s),
  "figure-step": ({ mean_movement_px }) => inUnit("px", mean_movement_px, 2),
  "figure-jank": ({ jank_count, jank_pct }) => `${jank_count} (${inUnit("percent", jank_pct, 1)})`,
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
        {t("figure-input-delay")} <strong>{delayMs > 0 ? inUnit("ms", delayMs) : "–"}</strong>{" "}
        {beforeMs > 0 && (
          <span class="muted">{t("figure-before", { value: fixed(beforeMs, 0) })}</span>
        )}
      </p>
      <b>{netcodeTitle(flags)}</b>
    </header>
  );
}

export function Figures({ stats }: StatsProps): JSX.Element {
  return (
    <>
      <dl>
        {Object.entries(FIGURES).map(([id, show]) => (
          <div key={id}>
            <dt>{t(id)}</dt>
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
  const caption = t("histogram-caption", { percent: fixed(jankPct(movementPx), 0) });
  const frames = movementPx.length;
  return (
    <figure class="histogram">
      <svg viewBox={`0 0 ${counts.length} 1`} preserveAspectRatio="none" role="img">
        <title>{t("histogram-title", { frames })}</title>
        {counts.map((count, bin) => (
          <rect key={bin} x={bin} y={1 - count / tallest} width={0.85} height={count / tallest} />
        ))}
      </svg>
      <figcaption>
        <span>0</span>
        <span dir="auto">{frames > 0 ? caption : t("histogram-empty")}</span>
        <span>{topPx}</span>
      </figcaption>
    </figure>
  );
}
