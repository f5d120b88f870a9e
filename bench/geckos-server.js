import { createServer } from "node:http";
import geckos from "@geckos.io/server";
import { FLOAT32_OPTIONS, Packr } from "msgpackr";
import { newGame, step, TICK_MS } from "./game.js";

const HOST = "127.0.0.1";
const packr = new Packr({ useFloat32: FLOAT32_OPTIONS.ALWAYS });
const matches = new Map();
// Channels are unordered and unreliable by default. The Authorization header is "ROOM SEAT".
const io = geckos({
  iceServers: [],
  bindAddress: HOST,
  authorization: async (header) => ({ place: header.split(" ") }),
});

/** @returns {{game: import("./game.js").Game, members: import("@geckos.io/server").ServerChannel[]}} */
function newMatch() {
  const game = newGame();
  const members = [];
  const [a, b] = game.blobs;
  const { ball } = game;
  setInterval(() => {
    step(game);
    // biome-ignore format: one body a line
    const snapshot = packr.pack([
      game.tick, a.ack, b.ack,
      a.x, a.y, a.vx, a.vy,
      b.x, b.y, b.vx, b.vy,
      ball.x, ball.y, ball.vx, ball.vy,
    ]);
    // Not io.room().emit(), which walks every connection of the server.
    for (const channel of members) channel.raw.emit(snapshot);
  }, TICK_MS);
  return { game, members };
}

io.onConnection((channel) => {
  const [room, seat] = channel.userData.place;
  if (!matches.has(room)) matches.set(room, newMatch());
  const { game, members } = matches.get(room);
  const blob = game.blobs[seat];
  members.push(channel);
  channel.onRaw((data) => {
    const [sequence, keys] = packr.unpack(data);
    if (sequence <= blob.ack) return;
    blob.ack = sequence;
    blob.keys = keys;
  });
});

const server = createServer();
io.addServer(server);
server.listen(0, HOST, () => console.log(`http://${HOST}:${server.address().port}`));
