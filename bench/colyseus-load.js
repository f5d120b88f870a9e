import { drive } from "./crowd.js";

// The SDK then uses the `ws` package, whose socket takes listeners.
delete globalThis.WebSocket;
const { Client, Protocol } = await import("@colyseus/sdk");

await drive(async ({ url, game, id, size, received }) => {
  const sdk = new Client(url);
  const rooms = [await sdk.create(game)];
  while (rooms.length < size) rooms.push(await sdk.joinById(rooms[0].roomId));
  const [type, code] =
    game === "chat" ? ["m", Protocol.ROOM_DATA] : ["i", Protocol.ROOM_STATE_PATCH];
  // One match shows that inputs take effect. Decoding all would cost more than the server does.
  const decodes = game !== "chat" && id === 0;
  return rooms.map((room, seat) => {
    const { ws } = room.connection.transport;
    if (!decodes) ws.onmessage = null;
    ws.on("message", (data) => {
      if (new Uint8Array(data)[0] !== code) return;
      received(
        seat,
        data.byteLength,
        decodes ? room.state[seat ? "right" : "left"]?.ack : undefined,
      );
    });
    return (message) => room.send(type, message);
  });
});
