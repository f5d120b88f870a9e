// The newest view of a turn game, and the action that is on its way.

import { signal } from "@preact/signals";
import type { ClientMessage, TurnView } from "../generated/protocol";
import { t } from "../words/say";
import { notify, withdraw } from "./notice";

export interface ShownView extends TurnView {
  /** When the mover's clock runs out, as a `performance.now()` value. */
  timeOutAtMs: number | null;
}

export class Turns {
  readonly newest = signal<ShownView | null>(null);
  readonly unanswered = signal(false);
  private latest: { match: string; turn: number; action: unknown } | null = null;
  private cutOff = false;
  private refusal = "";

  constructor(private readonly send: (message: ClientMessage) => boolean) {}

  /** Sends one action at a time, and only for the newest turn, so a double click counts once. */
  act(turn: number, action: unknown): void {
    if (this.unanswered.value || turn !== this.newest.value?.turn) return;
    withdraw(this.refusal);
    this.latest = { match: this.newest.value.match, turn, action };
    this.unanswered.value = this.send({ type: "ACTION", turn, action });
  }

  show(view: TurnView): void {
    const timeOutAtMs = view.clock_ms === null ? null : performance.now() + view.clock_ms;
    const before = this.newest.value;
    const wasMine = before && before.match === view.match && before.to_move === view.seat;
    // The board says so too, but a bot's reply soon takes the place of that.
    if (view.timed_out && wasMine && view.turn > before.turn) {
      notify(t("notice-clock-moved"));
    }
    this.newest.value = { ...view, timeOutAtMs };
    // In a step of several, another's move answers nothing.
    const isSameStep = before?.turn === view.turn && before.match === view.match;
    if (this.cutOff || !isSameStep || view.legal.length === 0) this.unanswered.value = false;
    const again = this.cutOff ? this.latest : null;
    this.cutOff = false;
    if (again && again.match === view.match && view.legal.length > 0)
      this.act(again.turn, again.action);
  }

  /** The next view shows whether the action on its way arrived. If not, it is sent again. */
  lost(): void {
    this.cutOff = this.unanswered.value;
  }

  refused(why = ""): void {
    this.refusal = why;
    this.unanswered.value = false;
  }
}
