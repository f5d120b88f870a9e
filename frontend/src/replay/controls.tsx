// Play, pause, seek and speed, by pointer and by key.

import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { minutesAndSeconds } from "../kit/ui/minutes";
import { number, t } from "../words/say";
import { type Playhead, TICKS_PER_SECOND } from "./playhead";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  back: "M18 6v12l-8-6zM6 6h1v12H6z",
  forward: "M6 6v12l8-6zM17 6h1v12h-1z",
};

interface ControlsProps {
  head: Playhead;
  /** More choices, shown after the speed. */
  children: ComponentChildren;
}

export function Controls({ head, children }: ControlsProps): JSX.Element {
  useEffect(() => listenToKeys(head), [head]);
  const playing = head.playing.value;
  const [back, forward] = head.realtime
    ? [t("replay-back"), t("replay-forward")]
    : [t("replay-previous"), t("replay-next")];
  return (
    <section class="card replay-controls" aria-label={t("replay-control-bar")}>
      <SeekBar head={head} />
      <div class="buttons" dir="ltr" data-repeats>
        <Button label={back} icon="back" press={() => head.skip(-1)} />
        <Button
          label={playing ? t("replay-pause") : t("replay-play")}
          icon={playing ? "pause" : "play"}
          press={() => head.toggle()}
          primary
        />
        <Button label={forward} icon="forward" press={() => head.skip(1)} />
      </div>
      <select
        aria-label={t("replay-speed")}
        value={head.speed.value}
        onChange={({ currentTarget }) => (head.speed.value = Number(currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {number(speed)}×
          </option>
        ))}
      </select>
      {children}
    </section>
  );
}

/** Time runs to the right in every language, as the arrow keys do. */
function SeekBar({ head }: { head: Playhead }): JSX.Element {
  const step = head.step.value;
  const text = head.realtime ? `${clock(step)} / ${clock(head.steps)}` : `${step} / ${head.steps}`;
  return (
    <div class="seek" dir="ltr">
      <input
        type="range"
        aria-label={t("replay-position")}
        aria-valuetext={text}
        min={0}
        max={head.steps}
        value={step}
        onInput={({ currentTarget }) => head.seek(currentTarget.valueAsNumber)}
      />
      <span class="muted">{text}</span>
    </div>
  );
}

interface ButtonProps {
  label: string;
  icon: keyof typeof ICONS;
  primary?: boolean;
  press(): void;
}

function Button({ label, icon, primary, press }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-label={label}
      title={label}
      onClick={press}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

function clock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return minutesAndSeconds(seconds);
}

function listenToKeys(head: Playhead): () => void {
  const pressed = (event: KeyboardEvent): void => {
    const { key, target, altKey, ctrlKey, metaKey, repeat } = event;
    const on = (selector: string): boolean => target instanceof Element && target.matches(selector);
    if (altKey || ctrlKey || metaKey || on("select")) return;
    if (key === "ArrowLeft" || key === "ArrowRight") head.skip(key === "ArrowLeft" ? -1 : 1);
    else if (key !== " " || on("button")) return;
    else if (!repeat) head.toggle();
    event.preventDefault();
  };
  window.addEventListener("keydown", pressed);
  return () => window.removeEventListener("keydown", pressed);
}
