// One attempt at a way over UDP: WebTransport if it is offered and opens at once, or else a data
// channel. Whoever owns it replaces it if it fails.

import type { Answer, Offer, Ticket, TicketRequest } from "../generated/protocol";
import { decode, encode, type Incoming, type Outgoing } from "./codec";
import { at } from "./site";

/** What waits behind a stalled channel cannot be taken back, and would arrive stale. */
const MAX_BUFFERED_BYTES = 1000;
const BUSY_STATUSES = [429, 503];

const HAS_WEBRTC = typeof RTCPeerConnection === "function";
/** Only in a secure context. */
const HAS_WEBTRANSPORT = typeof WebTransport === "function";

export type Via = "webtransport" | "webrtc";

export interface Seatholder {
  room: string;
  token: string;
  /** Whether the server offers it. */
  webtransport: boolean;
}

export interface ChannelEvents {
  opened(): void;
  /** The server is at a limit. */
  refused(): void;
  received(frame: Incoming): void;
}

/** An open way to the server. */
export interface Pipe {
  isOpen(): boolean;
  /** Drops the frame if it is backed up. */
  send(bytes: Uint8Array<ArrayBuffer>): void;
}

export function canUseUdp({ webtransport }: { webtransport: boolean }): boolean {
  return HAS_WEBRTC || (webtransport && HAS_WEBTRANSPORT);
}

export class Channel {
  via: Via = "webrtc";
  private pipe: Pipe | null = null;
  private readonly lifetime = new AbortController();

  constructor(
    private readonly holder: Seatholder,
    private readonly events: ChannelEvents,
  ) {
    // Any failure is the same as a channel that never opens.
    this.connect().catch(() => this.close());
  }

  get open(): boolean {
    return !this.lifetime.signal.aborted && (this.pipe?.isOpen() ?? false);
  }

  /** Drops the frame if the channel is closed or backed up. */
  send(frame: Outgoing): void {
    try {
      if (this.open) this.pipe?.send(encode(frame));
    } catch {
      // It closed before its state said so.
      this.close();
    }
  }

  close(): void {
    this.lifetime.abort();
  }

  private async connect(): Promise<void> {
    if (this.holder.webtransport && HAS_WEBTRANSPORT) {
      this.pipe = await this.openSession().catch(() => null);
    }
    this.lifetime.signal.throwIfAborted();
    if (!this.pipe) return this.openDataChannel();
    this.via = "webtransport";
    this.events.opened();
  }

  private async openSession(): Promise<Pipe> {
    const request: TicketRequest = { token: this.holder.token };
    const [{ openSession }, ticket] = await Promise.all([
      import("./webtransport"),
      this.post<Ticket>("/.wt", request),
    ]);
    return openSession(ticket, (bytes) => this.received(bytes), this.lifetime.signal);
  }

  private async openDataChannel(): Promise<void> {
    const { signal } = this.lifetime;
    const peer = new RTCPeerConnection();
    signal.addEventListener("abort", () => peer.close());
    const options = { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 };
    const channel = peer.createDataChannel("play", options);
    channel.binaryType = "arraybuffer";
    channel.addEventListener("open", () => this.events.opened(), { signal });
    channel.addEventListener("message", ({ data }) => this.received(data));
    this.pipe = {
      isOpen: () => channel.readyState === "open",
      send: (bytes) => {
        if (channel.bufferedAmount <= MAX_BUFFERED_BYTES) channel.send(bytes);
      },
    };

    // The server learns this end's address from its packets, so the offer needs no candidates.
    const description = await peer.createOffer();
    await peer.setLocalDescription(description);
    const offer: Offer = { token: this.holder.token, sdp: description.sdp ?? "" };
    const answer = await this.post<Answer>("/.wrtc", offer);
    await peer.setRemoteDescription({ type: "answer", sdp: answer.sdp });
  }

  private received(bytes: ArrayBuffer): void {
    const frame = decode(bytes);
    if (frame && !this.lifetime.signal.aborted) this.events.received(frame);
  }

  private async post<Reply>(path: string, body: object): Promise<Reply> {
    const response = await fetch(`${at(path)}?room=${encodeURIComponent(this.holder.room)}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: this.lifetime.signal,
    });
    if (BUSY_STATUSES.includes(response.status)) this.events.refused();
    if (!response.ok) throw new Error(`${path} answered with status ${response.status}.`);
    return response.json();
  }
}
