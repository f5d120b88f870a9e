// The one input source. Each key and each finger holds some bits, and the game sees their union.

import { signal } from "@preact/signals";

/** The bits that `Session.set_input` takes. */
export const Key = { left: 1, right: 2, up: 4, down: 8, action: 16 } as const;

export class Input {
  readonly keys = signal(0);
  private readonly held = new Map<string, number>();

  hold(source: string, keys: number): void {
    this.held.set(source, keys);
    this.update();
  }

  release(source: string): void {
    this.held.delete(source);
    this.update();
  }

  releaseAll(): void {
    this.held.clear();
    this.update();
  }

  private update(): void {
    this.keys.value = [...this.held.values()].reduce((all, keys) => all | keys, 0);
  }
}
