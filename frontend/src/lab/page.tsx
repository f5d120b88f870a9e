// The lab's page. It passes on time and settings, and shows what the WebAssembly gives back.

import { useSignal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import loadWasm, { Lab } from "../generated/lab";
import type { LabFigures, LabSetup } from "../generated/protocol";
import { PageHead } from "../shell/page-head";
import { Modes, Sliders } from "./controls";
import { paintField } from "./field";
import { ByteRates, Figures } from "./figures";
import "./lab.css";

/** Slow enough to read. */
const FIGURES_EVERY_MS = 250;

export async function load(): Promise<FunctionComponent> {
  await loadWasm();
  const setup: LabSetup = JSON.parse(Lab.setup());
  return () => <LabPage setup={setup} />;
}

function LabPage({ setup }: { setup: LabSetup }): JSX.Element {
  const settings = useSignal(setup.initial);
  const figures = useSignal<LabFigures | null>(null);
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const lab = new Lab(Math.floor(Math.random() * 2 ** 32));
    const unsubscribe = settings.subscribe((chosen) => {
      lab.set(JSON.stringify(chosen));
      figures.value = null;
    });
    let lastMs: number | undefined;
    let request = requestAnimationFrame(function frame(nowMs: number): void {
      const picture = JSON.parse(lab.advance(nowMs - (lastMs ?? nowMs)));
      lastMs = nowMs;
      if (canvas.current) paintField(canvas.current, setup.field, picture);
      const latest: LabFigures = JSON.parse(lab.figures());
      const freshMs = 1000 * (latest.seconds - (figures.value?.seconds ?? 0));
      if (freshMs >= FIGURES_EVERY_MS) figures.value = latest;
      request = requestAnimationFrame(frame);
    });
    return () => {
      cancelAnimationFrame(request);
      unsubscribe();
      lab.free();
    };
  }, [setup, settings, figures]);

  return (
    <main class="lab">
      <PageHead title="The lab">
        <p class="muted">A server sends snapshots. What should your screen draw in between?</p>
      </PageHead>
      <div class="lab-view">
        <canvas
          ref={canvas}
          class="card"
          role="img"
          aria-label="Twelve wandering players"
          width={setup.field.x}
          height={setup.field.y}
        />
        <p class="lab-key muted">
          <span class="lab-drawn">where they are drawn</span>
          <span class="lab-true">where they really are</span>
        </p>
        <Figures figures={figures} />
      </div>
      <div class="lab-side">
        <Modes settings={settings} />
        <Sliders settings={settings} setup={setup} />
        <ByteRates figures={figures} />
      </div>
    </main>
  );
}
