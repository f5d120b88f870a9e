// Puts the canvas in the page, sizes it, and calls for a frame at the display's rate.

import { type Container, type Renderer, Ticker } from "pixi.js";
import type { Size } from "../realtime/game";
import { Pace } from "./pace";

const MAX_PIXEL_RATIO = 2;
/** In fewer pixels a ball is a speck, and so few cost little to draw. */
const LEAST_WIDTH = 360;

export class Surface {
  readonly pace = new Pace();
  private readonly observer: ResizeObserver;
  private cssWidth: number;
  private request = 0;

  /** `frame` returns what to show, in a space of `size`. */
  constructor(
    private readonly renderer: Renderer,
    host: HTMLElement,
    private readonly size: { readonly value: Size },
    frame: (elapsedMs: number) => Container,
  ) {
    host.append(renderer.canvas);
    this.cssWidth = host.clientWidth;
    this.observer = new ResizeObserver(() => {
      this.cssWidth = host.clientWidth;
    });
    this.observer.observe(host);

    let lastMs: number | undefined;
    const tick = (nowMs: number): void => {
      this.request = requestAnimationFrame(tick);
      const elapsedMs = nowMs - (lastMs ?? nowMs);
      lastMs = nowMs;
      this.pace.frame(elapsedMs);
      this.render(frame(elapsedMs));
      Ticker.system.update(nowMs);
    };
    this.request = requestAnimationFrame(tick);
  }

  close(): void {
    cancelAnimationFrame(this.request);
    this.observer.disconnect();
    this.renderer.canvas.remove();
  }

  private render(root: Container): void {
    const fullWidth = this.cssWidth * Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const leastWidth = Math.min(fullWidth, LEAST_WIDTH);
    const width = Math.round(Math.max(1, leastWidth, fullWidth * this.pace.quality));
    const scale = width / this.size.value.width;
    const height = Math.max(1, Math.round(this.size.value.height * scale));
    if (width !== this.renderer.width || height !== this.renderer.height) {
      this.renderer.resize(width, height);
    }
    root.scale.set(scale);
    this.renderer.render(root);
  }
}
