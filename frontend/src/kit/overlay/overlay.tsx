// The debug overlay. It takes the chat's space, so that it never hides the play or the pads.

import type { JSX } from "preact";
import type { Flags } from "../../generated/protocol";
import { type AddedLink, addedLink, overlay, ringsShown, toggleOverlay } from "../../session/debug";
import type { Visit } from "../../session/visit";
import { t } from "../../words/say";
import { Switch } from "../ui/switch";
import { Figures, Headline, inUnit, useStats } from "./figures";
import { FLAG_NAMES, flagList } from "./flags";
import { FlagSwitch, Presets } from "./netcode";
import { chooseSmoothing, SMOOTHINGS, smoothing } from "./smoothing";
import "./overlay.css";

interface Slider {
  part: keyof AddedLink;
  /** The id of its name. */
  label: string;
  unit: "ms" | "percent";
  max: number;
  step: number;
}

const SLIDERS: Slider[] = [
  { part: "delayMs", label: "figure-delay", unit: "ms", max: 300, step: 10 },
  { part: "jitterMs", label: "figure-jitter", unit: "ms", max: 100, step: 5 },
  { part: "lossPct", label: "figure-loss", unit: "percent", max: 30, step: 1 },
];

/** Lets F12 and the bar's button open the overlay, until the returned function is called. */
export function offerOverlay(onGrid: boolean): () => void {
  const shortcut = (event: KeyboardEvent): void => {
    const { key, ctrlKey, shiftKey, altKey, metaKey } = event;
    if (key !== "F12" || ctrlKey || shiftKey || altKey || metaKey) return;
    event.preventDefault();
    if (!event.repeat) toggleOverlay();
  };
  window.addEventListener("keydown", shortcut, { capture: true });
  overlay.value = ({ visit }) => <Overlay visit={visit} onGrid={onGrid} />;
  return () => {
    window.removeEventListener("keydown", shortcut, { capture: true });
    overlay.value = null;
  };
}

function Overlay({ visit, onGrid }: { visit: Visit; onGrid: boolean }): JSX.Element | null {
  const stats = useStats();
  const flags = visit.flags.value;
  if (!flags) return null;
  return (
    <section class="debug" aria-label={t("overlay-region")}>
      <Headline stats={stats} flags={flags} />
      <Netcode visit={visit} flags={flags} />
      <Figures stats={stats} />
      {onGrid && <SmoothingChoice />}
      <Switch on={ringsShown.value} flip={() => (ringsShown.value = !ringsShown.value)}>
        {t("overlay-rings")}
      </Switch>
      <fieldset>
        <legend>{t("overlay-add")}</legend>
        {SLIDERS.map((slider) => (
          <AddedPart key={slider.part} {...slider} />
        ))}
      </fieldset>
    </section>
  );
}

/** The host flips them here, under the figures that they change. */
function Netcode({ visit, flags }: { visit: Visit; flags: Flags }): JSX.Element {
  if (!visit.isHost.value) return <p>{flagList(flags)}</p>;
  return (
    <>
      <Presets visit={visit} flags={flags} />
      <div class="switches">
        {FLAG_NAMES.map((name) => (
          <FlagSwitch key={name} visit={visit} flags={flags} name={name} />
        ))}
      </div>
    </>
  );
}

function SmoothingChoice(): JSX.Element {
  return (
    <fieldset class="presets">
      <legend>{t("overlay-smoothing")}</legend>
      {SMOOTHINGS.map((mode) => (
        <button
          key={mode}
          type="button"
          class="small"
          aria-pressed={mode === smoothing.value}
          onClick={() => chooseSmoothing(mode)}
        >
          {t(`smoothing-${mode}`)}
        </button>
      ))}
    </fieldset>
  );
}

function AddedPart({ part, label, unit, max, step }: Slider): JSX.Element {
  const value = addedLink.value[part];
  return (
    <p class="added-part">
      <span>{t(label)}</span>
      <input
        type="range"
        aria-label={t(`overlay-added-${part}`)}
        aria-valuetext={inUnit(unit, value)}
        min={0}
        max={max}
        step={step}
        value={value}
        onInput={({ currentTarget }) => {
          addedLink.value = { ...addedLink.value, [part]: currentTarget.valueAsNumber };
        }}
      />
      <b>{inUnit(unit, value)}</b>
    </p>
  );
}
