import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { LabLink, LabMode, LabSettings, LabSetup } from "../generated/protocol";

const MODES: Record<LabMode, { title: string; lesson: string }> = {
  newest: {
    title: "Newest snapshot",
    lesson: "Draw each snapshot as it comes. Players freeze until the next one, and then jump.",
  },
  interpolation: {
    title: "Interpolation",
    lesson:
      "Draw a little in the past, gliding between two snapshots. It is smooth but late, and runs dry if the next one is not there in time.",
  },
  extrapolation: {
    title: "Extrapolation",
    lesson:
      "Guess that everyone carries straight on. It stays close, but when someone turns or stops, the guess is wrong and they jump.",
  },
};

interface Props {
  settings: Signal<LabSettings>;
}

export function Modes({ settings }: Props): JSX.Element {
  return (
    <section class="card stack">
      <div class="lab-modes" role="radiogroup" aria-label="How to draw">
        {(Object.keys(MODES) as LabMode[]).map((mode) => (
          <label key={mode}>
            <input
              type="radio"
              name="mode"
              checked={settings.value.mode === mode}
              onChange={() => (settings.value = { ...settings.value, mode })}
            />
            {MODES[mode].title}
          </label>
        ))}
      </div>
      <p class="lab-lesson">{MODES[settings.value.mode].lesson}</p>
    </section>
  );
}

export function Sliders({ settings, setup }: Props & { setup: LabSetup }): JSX.Element {
  const { mode, rate, delay_ms, link } = settings.value;
  const change = (part: Partial<LabSettings>): void => {
    settings.value = { ...settings.value, ...part };
  };
  const linkBeforePoor = useRef(setup.initial.link);
  const poor = (Object.keys(link) as (keyof LabLink)[]).every(
    (key) => link[key] === setup.poor_link[key],
  );
  const flipPoor = (): void => {
    if (!poor) linkBeforePoor.current = link;
    change({ link: poor ? linkBeforePoor.current : setup.poor_link });
  };
  const onLink = (key: keyof LabLink): Pick<SliderProps, "value" | "max" | "set"> => ({
    value: link[key],
    max: setup.max_link[key],
    set: (value) => change({ link: { ...link, [key]: value } }),
  });
  return (
    <section class="card stack lab-sliders" aria-label="Settings">
      <Slider
        label="Snapshot rate"
        text={`${rate} a second`}
        value={setup.rates.indexOf(rate)}
        max={setup.rates.length - 1}
        set={(index) => change({ rate: setup.rates[index] ?? rate })}
      />
      <Slider
        label="Interpolation delay"
        text={mode === "interpolation" ? `${delay_ms} ms` : "not used"}
        value={delay_ms}
        max={setup.max_delay_ms}
        step={10}
        disabled={mode !== "interpolation"}
        set={(value) => change({ delay_ms: value })}
      />
      <Slider label="Latency" text={`${link.latency_ms} ms`} step={5} {...onLink("latency_ms")} />
      <Slider label="Jitter" text={`0–${link.jitter_ms} ms`} step={5} {...onLink("jitter_ms")} />
      <Slider label="Loss" text={`${link.loss_pct}%`} {...onLink("loss_pct")} />
      <label class="lab-poor">
        <input type="checkbox" checked={poor} onChange={flipPoor} />
        Poor connection
      </label>
    </section>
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
