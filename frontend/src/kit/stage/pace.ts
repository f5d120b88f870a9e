// Measures the frame rate, and trades pixels for frames on a slow device.

const WINDOW_MS = 1000;
/** Under 30, because that is a steady rate for a phone that is saving power. */
const SLOW_FPS = 27;
const FAST_FPS = 55;
const FAST_WINDOWS_TO_RISE = 10;
const STEP = 0.8;
export const LOWEST_QUALITY = 0.4;

export class Pace {
  fps = 0;
  /** The share of the display's resolution to draw at. */
  quality = 1;
  private frames = 0;
  private elapsedMs = 0;
  private fastWindows = 0;

  frame(sinceLastMs: number): void {
    // Such a gap is a hidden tab, not a slow frame.
    if (sinceLastMs > WINDOW_MS) return;
    this.frames++;
    this.elapsedMs += sinceLastMs;
    if (this.elapsedMs < WINDOW_MS) return;

    this.fps = (this.frames * 1000) / this.elapsedMs;
    this.frames = this.elapsedMs = 0;
    this.fastWindows = this.fps > FAST_FPS ? this.fastWindows + 1 : 0;
    if (this.fps < SLOW_FPS) this.quality = Math.max(LOWEST_QUALITY, this.quality * STEP);
    if (this.fastWindows >= FAST_WINDOWS_TO_RISE) {
      this.quality = Math.min(1, this.quality / STEP);
      this.fastWindows = 0;
    }
  }
}
