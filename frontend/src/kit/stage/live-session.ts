// Joins one WebAssembly `Session` to the link and the input source.

import type { ReadonlySignal } from "@preact/signals";
import type { Flags, NetStats, Picture, PlayReport } from "../../generated/protocol";
import type { Link } from "../../net/link";
import { addedLink } from "../../session/debug";
import type { Session } from "../game/rules";
import { smoothing } from "../overlay/smoothing";
import type { Input } from "../realtime/input";

/** Inputs have a timer of their own, so that slow frames do not slow them. */
const POLL_EVERY_MS = 4;
/** Added delay and jitter can make several due at once. */
const MAX_INPUTS_PER_POLL = 8;

export class LiveSession<View> {
  private readonly subscriptions: (() => void)[];
  private stopSending: (() => void) | undefined;
  private flagsJson = "";

  /** Frees `session` on closing. */
  constructor(
    private readonly link: Link,
    private readonly session: Session,
    flags: ReadonlySignal<Flags | undefined>,
  ) {
    this.subscriptions = [
      flags.subscribe((now) => now && this.setFlags(now)),
      addedLink.subscribe(({ delayMs, jitterMs, lossPct }) =>
        this.session.set_link(delayMs, jitterMs, lossPct),
      ),
      smoothing.subscribe((mode) => this.session.set_smoothing(mode)),
      link.listen(this.session),
    ];
  }

  /**
   * Sends what `input` holds from now on, or with null stops sending.
   * A spectator sends too, since inputs carry the acknowledgement of snapshots.
   */
  sendFrom(input: Input | null): void {
    this.stopSending?.();
    this.stopSending = undefined;
    if (!input) return;
    const timer = setInterval(() => this.poll(), POLL_EVERY_MS);
    const unsubscribe = input.bits.subscribe((bits) => {
      this.session.set_input(bits);
      this.poll();
    });
    this.stopSending = () => {
      clearInterval(timer);
      unsubscribe();
    };
  }

  draw(): Picture<View> | null {
    const picture = this.session.draw(performance.now());
    // A predicted frame fixes the next tick's keys, which should not wait for the rendering.
    if (this.stopSending) this.poll();
    return JSON.parse(picture);
  }

  stats(): NetStats {
    return JSON.parse(this.session.stats(performance.now()));
  }

  takeReport(): PlayReport | null {
    return JSON.parse(this.session.take_report(performance.now()));
  }

  close(): void {
    this.sendFrom(null);
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.session.free();
  }

  private setFlags(flags: Flags): void {
    const json = JSON.stringify(flags);
    if (json === this.flagsJson) return;
    this.flagsJson = json;
    this.session.set_flags(json);
    // The server files a report under the flags then in force, so none may span a change.
    this.takeReport();
  }

  private poll(): void {
    const now = performance.now();
    for (let sent = 0; sent < MAX_INPUTS_PER_POLL; sent++) {
      const payload = this.session.poll_input(now);
      if (!payload) return;
      this.link.sendInput(payload);
    }
  }
}
