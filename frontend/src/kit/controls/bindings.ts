// Which keys do what in one game. The browser remembers a player's changes.

import { type Signal, signal } from "@preact/signals";
import { recall, remember } from "../../session/saved";
import { list } from "../../words/say";
import { keyName } from "./key-names";

export interface Control {
  /** A getter, if it is translated. */
  label: string;
  /** The usual keys, by `KeyboardEvent.code`, which names a position and so suits any layout. */
  codes: string[];
}

/** Keys that move the focus, reach the chat, or belong to the browser. */
const RESERVED = /^(|Unidentified|Tab|Enter|Escape|F\d+|(Control|Alt|Meta|OS)(Left|Right))$/;

export function isBindable(code: unknown): code is string {
  return typeof code === "string" && !RESERVED.test(code);
}

export class Bindings<Meaning extends Control = Control> {
  /** In the order of `controls`. Null until the player changes something. */
  private readonly chosen: Signal<string[][] | null>;
  private readonly confined = signal<{ codesOf(control: Meaning): string[] } | null>(null);

  constructor(
    private readonly game: string,
    readonly controls: Meaning[],
  ) {
    this.chosen = signal(parse(recall(`keys.${game}`), controls.length));
  }

  get changed(): boolean {
    return this.chosen.value !== null;
  }

  get isConfined(): boolean {
    return this.confined.value !== null;
  }

  /** Puts other keys in the place of the player's own, until the returned function is called. */
  confine(codesOf: (control: Meaning) => string[]): () => void {
    this.confined.value = { codesOf };
    return () => (this.confined.value = null);
  }

  codesOf(control: Meaning): string[] {
    if (this.confined.value) return this.confined.value.codesOf(control);
    return this.chosen.value?.[this.controls.indexOf(control)] ?? control.codes;
  }

  /** The first key of each, for a hint. */
  nameKeys(...controls: Meaning[]): string {
    return controls.flatMap((control) => this.codesOf(control).slice(0, 1).map(keyName)).join(" ");
  }

  /** Each whole set of keys for these controls, as in "← → or A D". */
  nameAllKeys(...controls: Meaning[]): string {
    const codes = controls.map((control) => this.codesOf(control));
    const sets = Math.min(...codes.map(({ length }) => length));
    const set = (place: number): string => codes.map((its) => keyName(its[place] ?? "")).join(" ");
    return list(
      Array.from({ length: sets }, (_, place) => set(place)),
      "or",
    );
  }

  /** What a key press means; nothing if it is meant for the browser, a field or a dialog. */
  meaningOf(event: KeyboardEvent): Meaning | undefined {
    if (!isForGame(event)) return undefined;
    return this.controls.find((control) => this.codesOf(control).includes(event.code));
  }

  /** Makes `code` the one key of `control`. Another that would be left with none gets its old keys. */
  bind(control: Meaning, code: string): void {
    this.choose(
      this.controls.map((other) => {
        if (other === control) return [code];
        const left = this.codesOf(other).filter((its) => its !== code);
        return left.length > 0 ? left : this.codesOf(control);
      }),
    );
  }

  reset(): void {
    this.choose(null);
  }

  private choose(codes: string[][] | null): void {
    this.chosen.value = codes;
    remember(`keys.${this.game}`, JSON.stringify(codes));
  }
}

export function isForGame({ ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  return !(ctrlKey || metaKey || altKey || needsKeys(target));
}

export function needsKeys(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input, textarea, select, dialog, dialog *");
}

/** Null unless it gives every control a key. */
function parse(stored: string | undefined, controls: number): string[][] | null {
  try {
    const all: string[][] = JSON.parse(stored ?? "");
    const usable = all.every((codes) => codes.length > 0 && codes.every(isBindable));
    return usable && all.length === controls ? all : null;
  } catch {
    return null;
  }
}
