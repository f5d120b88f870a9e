// Both transports as one connection to the server.

import { signal } from "@preact/signals";
import type { ClientMessage, ServerMessage, Transport } from "../generated/protocol";
import { Channel, canUseUdp, type Seatholder, type Via } from "./channel";
import type { Incoming } from "./codec";
import { Pings } from "./pings";
import { Route } from "./route";
import { Silence } from "./silence";
import { at } from "./site";
import { type Loss, Socket } from "./socket";

const TEND_EVERY_MS = 100;

export interface LinkEvents {
  opened(): void;
  message(message: ServerMessage): void;
  lost(why: Loss): void;
}

/** Takes the realtime traffic. The WebAssembly's `Session` is one. */
export interface PlayListener {
  receive(payload: Uint8Array, nowMs: number): void;
  pong(sentMs: number, serverMs: number, nowMs: number): void;
}

export class Link {
  readonly transport = signal<Transport>("websocket");
  readonly rttMs = signal<number | null>(null);
  readonly silence = new Silence();
  /** Counts the WebSockets that have opened. */
  readonly generation = signal(0);

  private readonly socket: Socket;
  private readonly lifetime = new AbortController();
  private readonly pings: Record<Transport, Pings> = { udp: new Pings(), websocket: new Pings() };
  private route = new Route();
  private channel: Channel | null = null;
  private holder: Seatholder | null = null;
  private tending: ReturnType<typeof setInterval> | undefined;
  private listener: PlayListener | null = null;
  private awaited: { sinceMs: number; done: () => void }[] = [];

  constructor(
    room: () => string | null,
    private readonly events: LinkEvents,
  ) {
    this.socket = new Socket(() => socketUrl(room()), {
      opened: () => {
        this.generation.value++;
        events.opened();
      },
      pinged: () => this.silence.asked(),
      received: (frame) => this.received(frame, "websocket"),
      lost: (why) => {
        this.wantChannel(null);
        this.rttMs.value = null;
        this.silence.end();
        this.awaited = [];
        events.lost(why);
      },
    });
    const { signal } = this.lifetime;
    const wake = (): void => {
      if (!document.hidden) this.socket.connect();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    window.addEventListener("online", () => this.socket.connect(), { signal });
    this.socket.connect();
  }

  /** False if there is no connection. */
  send(message: ClientMessage): boolean {
    return this.socket.send(message);
  }

  /** Calls `done` once all that was sent so far is answered, unless the connection is lost first. */
  afterAnswers(done: () => void): void {
    // The server answers in order, so a PONG marks the place.
    this.awaited.push({ sinceMs: this.socket.ping(), done });
  }

  sendInput(payload: Uint8Array): void {
    for (const transport of this.route.nextInput(performance.now())) {
      (transport === "udp" ? this.channel : this.socket)?.send(payload);
    }
  }

  /** Hands realtime traffic to `listener` until the returned function is called. */
  listen(listener: PlayListener): () => void {
    this.listener = listener;
    // So that it knows the round trip from the start.
    this.socket.ping();
    this.pingChannel();
    return () => {
      if (this.listener === listener) this.listener = null;
    };
  }

  /** Keeps a channel up for as long as this WebSocket lasts, or with null closes it. */
  wantChannel(holder: Seatholder | null): void {
    if (holder?.room === this.holder?.room) return;
    clearInterval(this.tending);
    this.channel?.close();
    this.channel = null;
    this.route = new Route();
    this.transport.value = "websocket";
    this.holder = holder;
    if (!holder || !canUseUdp(holder)) return;
    this.tending = setInterval(() => this.tend(), TEND_EVERY_MS);
    this.tend();
  }

  /** What `transport` stands for. */
  via(): Via | "websocket" {
    return this.transport.peek() === "udp" && this.channel ? this.channel.via : "websocket";
  }

  /** What the PINGs say of the transport in use. */
  pingFigures(): ReturnType<Pings["figures"]> {
    return this.pings[this.transport.peek()].figures(performance.now());
  }

  setPlaying(playing: boolean): void {
    this.route.playing = playing;
  }

  resetBackOff(): void {
    this.socket.resetBackOff();
  }

  reconnect(refused = false): void {
    this.socket.reconnect(refused);
  }

  close(): void {
    this.lifetime.abort();
    this.silence.end();
    this.wantChannel(null);
    this.socket.close();
  }

  private tend(): void {
    if (!this.holder) return;
    const now = performance.now();
    const chore = this.route.chore(now, this.channel?.open ?? false);
    if (chore === "ping") this.pingChannel();
    if (chore === "rebuild") {
      this.channel?.close();
      this.channel = new Channel(this.holder, {
        opened: () => this.tend(),
        refused: () => this.route.offerRefused(performance.now()),
        received: (frame) => this.received(frame, "udp"),
      });
    }
    this.transport.value = this.route.transport(now);
  }

  private pingChannel(): void {
    if (!this.channel?.open) return;
    const t = performance.now();
    this.pings.udp.sent(t);
    this.channel.send({ type: "PING", t });
  }

  private answeredUpTo(sentMs: number): void {
    const due = this.awaited.filter(({ sinceMs }) => sinceMs <= sentMs);
    this.awaited = this.awaited.slice(due.length);
    for (const { done } of due) done();
  }

  private received(frame: Incoming, transport: Transport): void {
    const now = performance.now();
    // The last round trip is from before the silence.
    if (this.silence.lasting.peek()) this.rttMs.value = null;
    this.silence.end();
    if (transport === "udp") this.route.channelHeard();
    if (frame instanceof Uint8Array) {
      this.route.snapshotArrived(transport, now);
      this.listener?.receive(frame, now);
    } else if (frame.type !== "PONG") {
      this.events.message(frame);
    } else {
      this.pings[transport].answered(frame.t, now);
      if (transport === "websocket") this.answeredUpTo(frame.t);
      if (transport !== this.route.transport(now)) return;
      this.rttMs.value = now - frame.t;
      this.listener?.pong(frame.t, frame.server_time, now);
    }
  }
}

function socketUrl(room: string | null): string {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  return `${scheme}://${location.host}${at("/ws")}${room ? `?room=${encodeURIComponent(room)}` : ""}`;
}
