import type { Signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { LabLink, LabMode, LabSettings, LabSetup } from "../generated/protocol";

export interface ControlProps {
  settings: Signal<LabSettings>;
  setup: LabSetup;
}

export type ControlName = "mode" | "rate" | "buffer" | "latency" | "jitter" | "loss" | "poor";

/** In the order of free play. */
export const CONTROLS: Record<ControlName, FunctionComponent<ControlProps>> = {
  mode: Modes,
  rate: Rate,
  buffer: Buffer,
  latency: linkSlider("Latency", "latency_ms", 5, (ms) => `${ms} ms`),
  jitter: linkSlider("Jitter", "jitter_ms", 5, (ms) => `0–${ms} ms`),
  loss: linkSlider("Loss", "loss_pct", 1, (pct) => `${pct}%`),
  poor: PoorConnection,
};

const MODES: Record<LabMode, { title: string; meaning: string }> = {
  newest: { title: "Newest snapshot", meaning: "Draws each snapshot as it comes." },
  interpolation: { title: "Interpolation", meaning: "Glides between buffered snapshots." },
  extrapolation: { title: "Extrapolation", meaning: "Guesses on from the newest one." },
};

function change(settings: Signal<LabSettings>, part: Partial<LabSettings>): void {
  settings.value = { ...settings.value, ...part };
}

function Modes({ settings }: ControlProps): JSX.Element {
  const id = useId();
  return (
    <div class="lab-modes" role="radiogroup" aria-label="How to draw" aria-describedby={id}>
      {(Object.keys(MODES) as LabMode[]).map((mode) => (
        <label key={mode}>
          <input
            type="radio"
            name="mode"
            checked={settings.value.mode === mode}
            onChange={() => change(settings, { mode })}
          />
          {MODES[mode].title}
        </label>
      ))}
      <p id={id} class="muted">
        {MODES[settings.value.mode].meaning}
      </p>
    </div>
  );
}

function Rate({ settings, setup }: ControlProps): JSX.Element {
  const { rate } = settings.value;
  return (
    <Slider
      label="Snapshot rate"
      text={`${rate} a second`}
      value={setup.rates.indexOf(rate)}
      max={setup.rates.length - 1}
      set={(index) => change(settings, { rate: setup.rates[index] ?? rate })}
    />
  );
}

function Buffer({ settings, setup }: ControlProps): JSX.Element {
  const { mode, buffer_ms } = settings.value;
  return (
    <Slider
      label="Buffer"
      text={mode === "interpolation" ? `${buffer_ms} ms` : "not used"}
      value={buffer_ms}
      max={setup.max_buffer_ms}
      step={10}
      disabled={mode !== "interpolation"}
      set={(value) => change(settings, { buffer_ms: value })}
    />
  );
}

function linkSlider(
  label: string,
  key: keyof LabLink,
  step: number,
  text: (value: number) => string,
): FunctionComponent<ControlProps> {
  return ({ settings, setup }) => {
    const { link } = settings.value;
    return (
      <Slider
        label={label}
        text={text(link[key])}
        value={link[key]}
        max={setup.max_link[key]}
        step={step}
        set={(value) => change(settings, { link: { ...link, [key]: value } })}
      />
    );
  };
}

function PoorConnection({ settings, setup }: ControlProps): JSX.Element {
  const { link } = settings.value;
  const linkBefore = useRef(setup.initial.link);
  const poor = (Object.keys(link) as (keyof LabLink)[]).every(
    (key) => link[key] === setup.poor_link[key],
  );
  const flip = (): void => {
    if (!poor) linkBefore.current = link;
    change(settings, { link: poor ? linkBefore.current : setup.poor_link });
  };
  return (
    <label class="lab-poor">
      <input type="checkbox" checked={poor} onChange={flip} />
      Poor connection
    </label>
  );
}

interface SliderProps {
  label: string;
  text: string;
  value: number;
  max: number;
  step?: number;
  disabled?: boolean;
  set(value: number): void;
}

function Slider({ label, text, set, ...input }: SliderProps): JSX.Element {
  const id = useId();
  return (
    <div class="lab-slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={0}
        {...input}
        aria-valuetext={text}
        onInput={(event) => set(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{text}</span>
    </div>
  );
}
