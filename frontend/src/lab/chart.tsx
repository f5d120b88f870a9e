// The latest snapshots as they arrive, each as high as its trip was long, against when it was due.

import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { LabFate, LabPicture, LabSettings, LabSetup } from "../generated/protocol";

/** Each has a shape of its own, so that colour is never needed. */
const FATES: Record<LabFate, { name: string; shape: string }> = {
  in_time: { name: "in time", shape: "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0" },
  late: { name: "late", shape: "M0-5 5 4H-5z" },
  lost: { name: "lost", shape: "M-3.5-3.5l7 7m0-7-7 7" },
};
/** Percentages from the top. The lost have a row of their own, above the longest trip. */
const [LOST_Y, LONGEST_Y, INSTANT_Y] = [9, 24, 92];
/** Holds the scale still while latency or jitter alone is moved. */
const LEAST_SCALE_MS = 320;

interface ChartProps {
  picture: ReadonlySignal<LabPicture>;
  settings: LabSettings;
  setup: LabSetup;
}

export function Chart({ picture, settings, setup }: ChartProps): JSX.Element {
  const { packets, due_ms } = picture.value;
  const { latency_ms, jitter_ms } = settings.link;
  const scaleMs = Math.max(LEAST_SCALE_MS, latency_ms + jitter_ms, due_ms);
  const y = (ms: number): number => INSTANT_Y - ((INSTANT_Y - LONGEST_Y) * ms) / scaleMs;
  const count = (fate: LabFate): number => packets.filter((it) => it.fate === fate).length;
  const counts = `${count("in_time")} in time, ${count("late")} late, ${count("lost")} lost`;
  const due = `${Math.round(due_ms)} ms`;
  const hasBuffer = settings.mode === "interpolation" && settings.buffer_ms > 0;
  return (
    <>
      <div
        class="lab-chart card"
        role="img"
        aria-label={`Snapshots of the last ${setup.chart_ms / 1000} seconds, each due within ${due}: ${counts}`}
      >
        <svg aria-hidden="true">
          {hasBuffer && (
            <rect y={`${y(due_ms)}%`} width="100%" height={`${y(latency_ms) - y(due_ms)}%`} />
          )}
          <line x2="100%" y1={`${y(due_ms)}%`} y2={`${y(due_ms)}%`} />
          {packets.map(({ age_ms, trip_ms, fate }, index) => (
            <Mark
              key={index}
              fate={fate}
              x={98 - (100 * age_ms) / setup.chart_ms}
              y={trip_ms === null ? LOST_Y : y(trip_ms)}
            />
          ))}
        </svg>
        <p class="lab-due" aria-hidden="true" style={{ top: `${y(due_ms)}%` }}>
          due in <b>{due}</b>
        </p>
      </div>
      <Key hasBuffer={hasBuffer} />
    </>
  );
}

function Key({ hasBuffer }: { hasBuffer: boolean }): JSX.Element {
  return (
    <p class="lab-key muted" aria-hidden="true">
      Snapshots:
      {(Object.keys(FATES) as LabFate[]).map((fate) => (
        <span key={fate}>
          <svg aria-hidden="true">
            <Mark fate={fate} x={50} y={50} />
          </svg>
          {FATES[fate].name}
        </span>
      ))}
      {hasBuffer && (
        <span>
          <svg aria-hidden="true">
            <rect width="100%" height="100%" />
          </svg>
          buffer
        </span>
      )}
    </p>
  );
}

function Mark({ fate, x, y }: { fate: LabFate; x: number; y: number }): JSX.Element {
  return (
    <svg class="lab-mark" data-fate={fate} x={`${x}%`} y={`${y}%`} aria-hidden="true">
      <path d={FATES[fate].shape} />
    </svg>
  );
}
