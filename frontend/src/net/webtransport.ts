// A WebTransport session, in which each datagram is one frame.

import type { Ticket } from "../generated/protocol";
import type { Pipe } from "./channel";

/** Play goes on over the WebSocket meanwhile. */
const OPEN_WITHIN_MS = 1500;
/** A browser holds new sessions back after some have failed. */
const MAX_ADDRESSES = 4;
const STALE_MS = 100;
/** An input, a ping, and room for a tick that comes early. */
const MAX_WAITING_FRAMES = 4;

/** Newer browsers have only this in place of `writable`. */
type Datagrams = WebTransportDatagramDuplexStream & { createWritable?(): WritableStream };

export async function openSession(
  ticket: Ticket,
  received: (bytes: ArrayBuffer) => void,
  lifetime: AbortSignal,
): Promise<Pipe> {
  const session = await firstToOpen(ticket);
  if (lifetime.aborted) session.close();
  lifetime.addEventListener("abort", () => session.close());
  const datagrams: Datagrams = session.datagrams;
  datagrams.outgoingMaxAge = STALE_MS;
  const writer = (datagrams.createWritable?.() ?? datagrams.writable).getWriter();
  let isOpen = true;
  let waiting = 0;
  const end = (): void => {
    isOpen = false;
  };
  const sink = new WritableStream<Uint8Array>({ write: (bytes) => received(bytes.slice().buffer) });
  datagrams.readable.pipeTo(sink).then(end, end);
  return {
    isOpen: () => isOpen,
    send: (bytes) => {
      if (waiting >= MAX_WAITING_FRAMES) return;
      waiting++;
      writer.write(bytes).then(() => waiting--, end);
    },
  };
}

/** The ticket works once, so at most one opens. */
async function firstToOpen({ urls, certificate_hashes }: Ticket): Promise<WebTransport> {
  const serverCertificateHashes = certificate_hashes.map((hex) => ({
    algorithm: "sha-256",
    value: Uint8Array.from(hex.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16)),
  }));
  const opening = new Set(
    urls.slice(0, MAX_ADDRESSES).map((url) => new WebTransport(url, { serverCertificateHashes })),
  );
  const giveUp = (): void => {
    for (const session of opening) session.close();
  };
  const timer = setTimeout(giveUp, OPEN_WITHIN_MS);
  try {
    const first = await Promise.any([...opening].map(whenReady));
    opening.delete(first);
    return first;
  } finally {
    clearTimeout(timer);
    giveUp();
  }
}

async function whenReady(session: WebTransport): Promise<WebTransport> {
  // Its end shows in `ready` or in its datagrams.
  session.closed.catch(() => {});
  await session.ready;
  return session;
}
