// The lab's page. It passes on time and settings, and shows what the WebAssembly gives back.

import { type Signal, signal, useSignal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import loadWasm, { Lab } from "../generated/lab";
import type {
  LabBytes,
  LabFigures,
  LabPicture,
  LabSettings,
  LabSetup,
} from "../generated/protocol";
import { PageHead } from "../shell/page-head";
import { Chart } from "./chart";
import { paintField } from "./field";
import { ByteRates, Figures } from "./figures";
import { Guide } from "./guide";
import { STEPS } from "./steps";
import "./lab.css";

/** Everyone gets the same luck, so the same settings always give the same figures. */
const SEED = 1;

export async function load(): Promise<FunctionComponent> {
  await loadWasm();
  const [lab, setup] = [new Lab(SEED), JSON.parse(Lab.setup())];
  return () => <LabPage lab={lab} setup={setup} />;
}

interface Outcome {
  figures: LabFigures;
  bytes: LabBytes;
  picture: Signal<LabPicture>;
}

function apply(lab: Lab, settings: LabSettings): Outcome {
  lab.set(JSON.stringify(settings));
  return {
    figures: JSON.parse(lab.figures()),
    bytes: JSON.parse(lab.bytes()),
    picture: signal(JSON.parse(lab.advance(0))),
  };
}

function LabPage({ lab, setup }: { lab: Lab; setup: LabSetup }): JSX.Element {
  const settings = useSignal(STEPS[0]?.start ?? setup.initial);
  const paused = useSignal(false);
  const lastMs = useRef<number | null>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { figures, bytes, picture } = useMemo(
    () => apply(lab, settings.value),
    [lab, settings.value],
  );

  useLayoutEffect(() => {
    let request = requestAnimationFrame(function frame(nowMs: number): void {
      picture.value = JSON.parse(lab.advance(paused.value ? 0 : nowMs - (lastMs.current ?? nowMs)));
      lastMs.current = nowMs;
      if (canvas.current) paintField(canvas.current, setup.field, picture.value);
      request = requestAnimationFrame(frame);
    });
    return () => cancelAnimationFrame(request);
  }, [lab, setup, paused, picture]);

  return (
    <main class="lab">
      <PageHead title="The lab">
        <button type="button" class="small" onClick={() => (paused.value = !paused.value)}>
          {paused.value ? "Resume" : "Pause"}
        </button>
      </PageHead>
      <div class="lab-view">
        <canvas
          ref={canvas}
          class="card"
          role="img"
          aria-label="Twelve wandering players. Each is a disc where your screen draws them, and a ring where they really are."
          width={setup.field.x}
          height={setup.field.y}
        />
        <p class="lab-key muted" aria-hidden="true">
          Players:
          <span class="lab-disc">on your screen</span>
          <span class="lab-ring">on the server</span>
        </p>
        <Chart picture={picture} settings={settings.value} setup={setup} />
        <Figures figures={figures} />
      </div>
      <Guide settings={settings} setup={setup}>
        <ByteRates bytes={bytes} />
      </Guide>
    </main>
  );
}
