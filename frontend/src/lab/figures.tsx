import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { LabFigures } from "../generated/protocol";

interface Props {
  /** Null just after a change. */
  figures: ReadonlySignal<LabFigures | null>;
}

const FIGURES = [
  ["mean_off_px", "px off, on average", 1],
  ["jumps_per_min", "jumps a minute per player", 0],
  ["dry_per_min", "times run dry a minute", 0],
] as const;

const ENCODINGS = [
  ["floats_bytes_per_s", "Full floats"],
  ["quantised_bytes_per_s", "Quantised"],
  ["changes_bytes_per_s", "Changes only"],
] as const;

export function Figures({ figures }: Props): JSX.Element {
  return (
    <dl class="lab-figures">
      {FIGURES.map(([key, label, decimals]) => (
        <div key={key} class="card">
          <dt class="muted">{label}</dt>
          <dd data-figure={key}>{figures.value?.[key].toFixed(decimals) ?? "…"}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ByteRates({ figures }: Props): JSX.Element {
  const rates = figures.value;
  return (
    <section class="card stack lab-bytes">
      <h2>Bytes a second</h2>
      {ENCODINGS.map(([key, label]) => (
        <label key={key} class="lab-rate">
          {label}
          <meter value={rates?.[key] ?? 0} max={rates?.floats_bytes_per_s || 1} />
          <span data-figure={key}>{rates?.[key].toFixed(0) ?? "…"}</span>
        </label>
      ))}
      <p class="muted">
        Quantising rounds each number to fewer bytes. Sending only changes leaves out whoever stands
        still. Each packet counts 36 bytes of headers.
      </p>
    </section>
  );
}
