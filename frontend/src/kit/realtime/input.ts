// One player's input. Each key, finger and gamepad holds something, and the game sees their sum.

import { batch, signal } from "@preact/signals";
import { AT_REST, type Push, stickBits } from "./stick";

/** The bits of a game that is played with keys. */
export const Key = { left: 1, right: 2, up: 4, down: 8, action: 16 } as const;

type InputKind = "keys" | "stick";

export class Input {
  readonly keys = signal(0);
  /** What `Session.set_input` takes. */
  readonly bits = signal(0);
  private readonly held = new Map<string, { keys: number; push: Push }>();

  constructor(readonly kind: InputKind = "keys") {}

  /** `push` counts only for a stick. */
  hold(source: string, keys: number, push: Push = AT_REST): void {
    this.held.set(source, { keys, push });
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
    const held = [...this.held.values()];
    const keys = held.reduce((all, one) => all | one.keys, 0);
    const along = (axis: 0 | 1, less: number, more: number): number =>
      held.reduce((sum, { push }) => sum + push[axis], 0) +
      Math.sign(keys & more) -
      Math.sign(keys & less);
    const push: Push = [along(0, Key.left, Key.right), along(1, Key.up, Key.down)];
    batch(() => {
      this.keys.value = keys;
      this.bits.value = this.kind === "stick" ? stickBits(push, !!(keys & Key.action)) : keys;
    });
  }
}
