// Plays futsal in a room, or any turn game at random: node futsal.js http://localhost:9001/r/CODE

import { decode, encode } from "@msgpack/msgpack";
import WebSocket from "ws";

const [, server, room] = process.argv[2].match(/^http(.*)\/r\/(\w+)/);
const socket = new WebSocket(`ws${server}/ws?room=${room}`);
const send = (type, fields) => socket.send(encode({ type, ...fields }));

/** The way from one place to another, at length 1, and how far it is. */
function way(from, to) {
  const far = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  return { x: (to.x - from.x) / far, y: (to.y - from.y) / far, far };
}

/** Gets behind the ball, round it if need be, and kicks when that would send it goalwards. */
function choose({ pitch, players, ball }, seat) {
  const me = players[seat];
  const aim = way(ball, { x: me.team === 0 ? pitch.half_width : -pitch.half_width, y: 0 });
  const toBall = way(me, ball);
  const lined = toBall.x * aim.x + toBall.y * aim.y;
  const contact = pitch.player_radius + pitch.ball_radius;
  const behind = lined > 0.9 ? 0 : 1.3 * contact;
  const beside =
    lined < 0 ? Math.sign(toBall.x * aim.y - toBall.y * aim.x || 1) * 1.5 * contact : 0;
  const { x, y } = way(
    { x: me.x + 6 * me.vx, y: me.y + 6 * me.vy },
    { x: ball.x - aim.x * behind - aim.y * beside, y: ball.y - aim.y * behind + aim.x * beside },
  );
  return { x, y, kick: lined > 0.93 && toBall.far < contact + pitch.kick_reach };
}

let answered = "";
socket.on("open", () => {
  send("HELLO", { name: "JavaScript", program: true, plain: true });
  send("JOIN_ROOM", { room });
});
socket.on("message", (frame) => {
  const { type, match, turn, seat, view, legal, message } = decode(frame);
  if (type === "STATE" && seat !== null) send("INPUT", { input: choose(view, seat) });
  // Where several move at once, a view of one turn comes again after each of their moves.
  if (type === "VIEW" && legal.length > 0 && answered !== `${match} ${turn}`) {
    answered = `${match} ${turn}`;
    send("ACTION", { turn, action: legal[Math.floor(Math.random() * legal.length)] });
  }
  if (type === "ERROR") console.error(message);
});
