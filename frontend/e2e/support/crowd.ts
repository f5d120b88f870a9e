// People with no page, who join a room and stay. A browser is slow to carry what a full room says.

import { once } from "node:events";
import { request } from "node:http";
import { encode } from "@msgpack/msgpack";
import type { Server } from "./server";

const PING_EVERY_MS = 2000;
const UPGRADE = {
  Connection: "Upgrade",
  Upgrade: "websocket",
  "Sec-WebSocket-Version": "13",
  "Sec-WebSocket-Key": Buffer.alloc(16).toString("base64"),
};

/** They go when the server stops. */
export async function sendCrowd(server: Server, room: string, people: number, name = "Fan") {
  for (let person = 0; person < people; person++) {
    const socket = (await openSocket(server)).resume();
    socket.write(frame({ type: "HELLO", name: `${name} ${person}` }));
    socket.write(frame({ type: "JOIN_ROOM", room }));
  }
}

/** A WebSocket that keeps itself alive. */
export async function openSocket(server: Server) {
  const asking = request(`${server.url}/ws`, { headers: UPGRADE }).end();
  const [, socket] = await once(asking, "upgrade");
  const pings = setInterval(() => socket.write(frame({ type: "PING", t: 0 })), PING_EVERY_MS);
  return socket.on("error", () => {}).on("close", () => clearInterval(pings));
}

/** A binary frame of under 126 bytes, with a mask of zeros. */
export function frame(message: object) {
  const payload = encode(message);
  return Buffer.from([0x82, 0x80 | payload.length, 0, 0, 0, 0, ...payload]);
}
