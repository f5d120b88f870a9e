// Which transport carries play, and when the data channel needs a ping or replacing.
// The server chooses where snapshots go, and this follows. Time is an argument.

import type { Transport } from "../generated/protocol";

export type Chore = "ping" | "rebuild";

export const TRANSPORT_NAMES: Record<Transport, string> = { udp: "UDP", websocket: "WebSocket" };

const FRESH_MS = 250;
/** After this long with no snapshot at all, only pings can tell which transport works. */
const IDLE_MS = 1000;
const PROBE_EVERY_INPUTS = 12;
const PING_EVERY_MS = 2000;
const PING_AGAIN_MS = 500;
/** About 5 s of silence. It is counted in pings so that throttled timers do not look like it. */
const MAX_UNANSWERED_PINGS = 10;
const OPEN_WITHIN_MS = 7000;
const REST_AFTER_REFUSAL_MS = 25_000;

export class Route {
  /** Whether a match runs. If not, the end of the snapshots says nothing about the channel. */
  playing = false;
  private snapshotAt: Record<Transport, number> = { udp: -Infinity, websocket: -Infinity };
  private rebuildAt = -Infinity;
  private pingedAt = -Infinity;
  private unansweredPings = 0;
  private answered = false;
  private inputs = 0;

  snapshotArrived(transport: Transport, nowMs: number): void {
    this.snapshotAt[transport] = nowMs;
  }

  offerRefused(nowMs: number): void {
    this.rebuildAt = nowMs + REST_AFTER_REFUSAL_MS;
  }

  /** Any frame came on the channel. */
  channelHeard(): void {
    this.answered = true;
    this.unansweredPings = 0;
  }

  /** The transport that carries play, or that would if a match were running. */
  transport(nowMs: number): Transport {
    const quietMs = nowMs - Math.max(this.snapshotAt.udp, this.snapshotAt.websocket);
    const idle = !this.playing || quietMs > IDLE_MS;
    const usable = idle ? this.answered && this.unansweredPings < 2 : this.onChannel(nowMs);
    return usable ? "udp" : "websocket";
  }

  /** Where the next input goes. A few try a doubted channel, so that the server sees it recover. */
  nextInput(nowMs: number): Transport[] {
    if (this.onChannel(nowMs)) return ["udp"];
    this.inputs = (this.inputs + 1) % PROBE_EVERY_INPUTS;
    return this.inputs === 0 ? ["websocket", "udp"] : ["websocket"];
  }

  /** What to do for the channel now, which is then taken as done. Call a few times a second. */
  chore(nowMs: number, channelOpen: boolean): Chore | null {
    if (!channelOpen) {
      this.answered = false;
      return nowMs >= this.rebuildAt ? this.rebuild(nowMs) : null;
    }
    const interval = this.unansweredPings > 0 ? PING_AGAIN_MS : PING_EVERY_MS;
    if (nowMs - this.pingedAt < interval) return null;
    if (this.unansweredPings >= MAX_UNANSWERED_PINGS) return this.rebuild(nowMs);
    this.pingedAt = nowMs;
    this.unansweredPings++;
    return "ping";
  }

  private onChannel(nowMs: number): boolean {
    const { udp, websocket } = this.snapshotAt;
    return nowMs - udp <= FRESH_MS && nowMs - websocket > FRESH_MS;
  }

  private rebuild(nowMs: number): Chore {
    this.rebuildAt = nowMs + OPEN_WITHIN_MS;
    this.pingedAt = this.snapshotAt.udp = -Infinity;
    this.unansweredPings = 0;
    this.answered = false;
    return "rebuild";
  }
}
