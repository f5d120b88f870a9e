import type { JSX } from "preact";
import type { LabBytes, LabFigures } from "../generated/protocol";

const FIGURES = [
  ["wait_ms", "wait per snapshot", 1, " ms"],
  ["lag_ms", "lag", 0, " ms"],
  ["late_or_lost_pct", "late or lost", 0, "%"],
] as const;

const ENCODINGS = [
  ["floats", "Full floats"],
  ["quantised", "Quantised"],
  ["changes", "Changes only"],
] as const;

export function Figures({ figures }: { figures: LabFigures }): JSX.Element {
  return (
    <div role="status">
      <dl class="lab-figures">
        {FIGURES.map(([key, label, decimals, unit]) => (
          <div key={key} class="card">
            <dt class="muted">{label}</dt>
            <dd data-figure={key}>{figures[key].toFixed(decimals) + unit}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function ByteRates({ bytes }: { bytes: LabBytes }): JSX.Element {
  return (
    <section class="lab-bytes">
      <h3>What it costs, in bytes a second</h3>
      {ENCODINGS.map(([key, label]) => (
        <label key={key} class="lab-rate">
          {label}
          <meter value={bytes[key]} max={bytes.floats} />
          <span data-figure={key}>{bytes[key]}</span>
        </label>
      ))}
      <p class="muted">
        Quantising rounds each number to fewer bytes. Sending only changes leaves out whoever stands
        still. Each packet counts 36 bytes of headers.
      </p>
    </section>
  );
}
