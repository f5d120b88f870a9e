// Joins one WebAssembly `Session` to the link and the input source.

import { Session } from "../generated/kickabout";
import type { NetStats, Picture } from "../generated/protocol";
import type { Link } from "../net/link";
import type { Input } from "./input";

/** Inputs have a timer of their own, so that slow frames do not slow them. */
const POLL_EVERY_MS = 4;

export class Playback<View> {
  private readonly session: Session;
  private readonly stopListening: () => void;
  private stopSending: (() => void) | undefined;

  constructor(
    private readonly link: Link,
    game: string,
    seat: number | null,
  ) {
    this.session = new Session(game, seat ?? undefined);
    this.stopListening = link.listen(this.session);
  }

  /** Sends what `input` holds from now on, or with null stops sending. */
  sendFrom(input: Input | null): void {
    this.stopSending?.();
    this.stopSending = undefined;
    if (!input) return;
    const poll = (): void => {
      const payload = this.session.poll_input(performance.now());
      if (payload) this.link.sendInput(payload);
    };
    const timer = setInterval(poll, POLL_EVERY_MS);
    const unsubscribe = input.keys.subscribe((keys) => {
      this.session.set_keys(keys);
      poll();
    });
    this.stopSending = () => {
      clearInterval(timer);
      unsubscribe();
    };
  }

  draw(): Picture<View> | null {
    return JSON.parse(this.session.draw(performance.now()));
  }

  stats(): NetStats {
    return JSON.parse(this.session.stats(performance.now()));
  }

  close(): void {
    this.sendFrom(null);
    this.stopListening();
    this.session.free();
  }
}
