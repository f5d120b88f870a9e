// A WebSocket that pings, notices silence and reconnects by itself.

import { decode, encode, type Incoming, type Outgoing } from "./codec";

export const PING_EVERY_MS = 2000;
/** Silence is counted in pings, not in time, so that throttled timers do not look like it. */
const MAX_SILENT_BEATS = 3;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
/** The close code of a server that expects to be back in a moment. */
const SERVICE_RESTART = 1012;
const RESTART_RETRY_MS = 400;
const RESTART_RETRIES = 40;
/** The close code of a server whose limits this connection went over. */
const POLICY_VIOLATION = 1008;
const REFUSED_RETRY_MS = 20_000;

export type Loss = "dropped" | "restart" | "refused";

export interface SocketEvents {
  opened(): void;
  pinged?(): void;
  received(frame: Incoming): void;
  lost(why: Loss): void;
}

export class Socket {
  private socket: WebSocket | null = null;
  private beat: ReturnType<typeof setInterval> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private silentBeats = 0;
  private lastPingMs = 0;
  private failures = 0;
  private quickRetries = 0;
  private refusedUntilMs = 0;
  private closed = false;

  constructor(
    private readonly url: () => string,
    private readonly events: SocketEvents,
  ) {}

  /** Connects now, unless it is connected, connecting, closed for good or lately refused. */
  connect(): void {
    if (!this.socket && !this.closed && performance.now() >= this.refusedUntilMs) this.open();
  }

  private open(): void {
    clearTimeout(this.retry);
    const socket = new WebSocket(this.url());
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.silentBeats = 0;
      this.events.opened();
      this.ping();
    };
    socket.onmessage = ({ data }) => {
      this.silentBeats = 0;
      const frame = decode(data);
      if (frame) this.events.received(frame);
    };
    socket.onclose = ({ code }) => {
      if (code === SERVICE_RESTART) this.quickRetries = RESTART_RETRIES;
      this.reconnect(code === POLICY_VIOLATION);
    };
    this.socket = socket;
    this.silentBeats = 0;
    this.beat = setInterval(() => {
      if (this.silentBeats++ >= MAX_SILENT_BEATS) this.reconnect();
      else this.ping();
    }, PING_EVERY_MS);
  }

  /** False if the frame was not sent. */
  send(frame: Outgoing): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(encode(frame));
    return true;
  }

  /** Gives the PING's stamp, which no other has, however coarse the browser's clock is. */
  ping(): number {
    this.lastPingMs = Math.max(performance.now(), this.lastPingMs + 0.001);
    if (this.send({ type: "PING", t: this.lastPingMs })) this.events.pinged?.();
    return this.lastPingMs;
  }

  /** Call once the connection has been of use: a server that only accepts is still backed off from. */
  resetBackOff(): void {
    this.failures = this.quickRetries = 0;
  }

  /** Gives this connection up, and makes another after the back-off, which a refusal lengthens. */
  reconnect(refused = false): void {
    this.drop();
    const why = refused ? "refused" : this.quickRetries > 0 ? "restart" : "dropped";
    const ceiling = refused ? REFUSED_RETRY_MS : this.nextCeilingMs();
    // The spread keeps everyone from returning at once after a restart.
    const waitMs = ceiling * (0.5 + Math.random() / 2);
    this.refusedUntilMs = refused ? performance.now() + waitMs : 0;
    this.retry = setTimeout(() => this.open(), waitMs);
    this.events.lost(why);
  }

  close(): void {
    this.closed = true;
    this.drop();
  }

  private nextCeilingMs(): number {
    if (this.quickRetries === 0) {
      return Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    }
    this.quickRetries--;
    return RESTART_RETRY_MS;
  }

  private drop(): void {
    clearInterval(this.beat);
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
