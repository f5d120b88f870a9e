// One attempt at a WebRTC data channel. Whoever owns it replaces it if it fails.

import type { Answer, Offer } from "../generated/protocol";
import { decode, encode, type Incoming, type Outgoing } from "./codec";

/** What waits behind a stalled channel cannot be taken back, and would arrive stale. */
const MAX_BUFFERED_BYTES = 1000;
const BUSY_STATUSES = [429, 503];

export const HAS_WEBRTC = typeof RTCPeerConnection === "function";

export interface Ticket {
  room: string;
  token: string;
}

export interface ChannelEvents {
  opened(): void;
  /** The server is at a limit. */
  refused(): void;
  received(frame: Incoming): void;
}

export class Channel {
  private peer: RTCPeerConnection | null = null;
  private channel: RTCDataChannel | null = null;
  private readonly signalling = new AbortController();

  constructor(ticket: Ticket, events: ChannelEvents) {
    // Any failure is the same as a channel that never opens.
    this.negotiate(ticket, events).catch(() => this.close());
  }

  get open(): boolean {
    return this.channel?.readyState === "open";
  }

  /** Drops the frame if the channel is closed or backed up. */
  send(frame: Outgoing): void {
    if (!this.channel || !this.open || this.channel.bufferedAmount > MAX_BUFFERED_BYTES) return;
    try {
      this.channel.send(encode(frame));
    } catch {
      // It closed before its state said so.
      this.close();
    }
  }

  close(): void {
    this.signalling.abort();
    if (this.channel) this.channel.onopen = this.channel.onmessage = null;
    this.peer?.close();
    this.peer = this.channel = null;
  }

  private async negotiate({ room, token }: Ticket, events: ChannelEvents): Promise<void> {
    const peer = new RTCPeerConnection();
    this.peer = peer;
    const options = { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 };
    this.channel = peer.createDataChannel("play", options);
    this.channel.binaryType = "arraybuffer";
    this.channel.onopen = () => events.opened();
    this.channel.onmessage = ({ data }) => {
      const frame = decode(data);
      if (frame) events.received(frame);
    };

    // The server learns this end's address from its packets, so the offer needs no candidates.
    const description = await peer.createOffer();
    await peer.setLocalDescription(description);
    const offer: Offer = { token, sdp: description.sdp ?? "" };
    const response = await fetch(`/.wrtc?room=${encodeURIComponent(room)}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(offer),
      signal: this.signalling.signal,
    });
    if (BUSY_STATUSES.includes(response.status)) events.refused();
    if (!response.ok) throw new Error(`The offer was refused with status ${response.status}.`);
    const answer: Answer = await response.json();
    await peer.setRemoteDescription({ type: "answer", sdp: answer.sdp });
  }
}
