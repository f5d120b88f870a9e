import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { newGame, step, TICK_MS } from "./game.js";

const Body = schema(
  { x: t.float32(), y: t.float32(), vx: t.float32(), vy: t.float32(), ack: t.uint32() },
  "Body",
);
const State = schema({ tick: t.uint32(), left: Body, right: Body, ball: Body }, "State");

/** @type {(to: object, from: import("./game.js").Body) => void} */
const copy = (to, from) => {
  to.x = from.x;
  to.y = from.y;
  to.vx = from.vx;
  to.vy = from.vy;
  to.ack = from.ack;
};

class Volleyball extends Room {
  maxClients = 2;
  game = newGame();

  onCreate() {
    this.state = new State({ left: new Body(), right: new Body(), ball: new Body() });
    this.patchRate = TICK_MS;
    const { game, state } = this;
    this.onMessage("i", (client, [sequence, keys]) => {
      client.userData.ack = sequence;
      client.userData.keys = keys;
    });
    this.setSimulationInterval(() => {
      step(game);
      state.tick = game.tick;
      copy(state.left, game.blobs[0]);
      copy(state.right, game.blobs[1]);
      copy(state.ball, game.ball);
    }, TICK_MS);
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    client.userData = this.game.blobs[this.clients.length - 1];
  }
}

class Chat extends Room {
  maxClients = 8;

  onCreate() {
    this.onMessage("m", (_, text) => this.broadcast("m", text));
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("volleyball", Volleyball);
server.define("chat", Chat);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${server.transport.server.address().port}`);
