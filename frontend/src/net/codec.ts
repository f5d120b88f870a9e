// MessagePack framing, the same on both transports.

import { Decoder, Encoder } from "@msgpack/msgpack";
import type { ClientMessage, ServerMessage } from "../generated/protocol";
import { inOwnWords } from "../words/wire";

/** A message, or the content of a realtime `bin`, which only the WebAssembly reads. */
export type Incoming = ServerMessage | Uint8Array;
export type Outgoing = ClientMessage | Uint8Array;

const encoder = new Encoder({ ignoreUndefined: true });
const decoder = new Decoder();

export function encode(frame: Outgoing): Uint8Array<ArrayBuffer> {
  return encoder.encode(frame);
}

/** Null for anything that is not a frame of the protocol. */
export function decode(data: unknown): Incoming | null {
  if (!(data instanceof ArrayBuffer)) return null;
  try {
    const frame = decoder.decode(new Uint8Array(data));
    if (frame instanceof Uint8Array) return frame;
    return frame && typeof frame === "object" && "type" in frame
      ? inOwnWords(frame as ServerMessage)
      : null;
  } catch {
    return null;
  }
}
