// The peers' volleyball: two blobs and a ball, with no score, history or input buffer.

/** @typedef {{x: number, y: number, vx: number, vy: number, keys: number, ack: number}} Body */
/** @typedef {{tick: number, blobs: Body[], ball: Body}} Game */

export const TICK_MS = 1000 / 60;
const [LEFT, RIGHT, JUMP] = [1, 2, 4];

/** @type {(x: number, y: number, vx: number) => Body} */
const body = (x, y, vx) => ({ x, y, vx, vy: 0, keys: 0, ack: 0 });

/** @returns {Game} */
export function newGame() {
  return { tick: 0, blobs: [body(200, 0, 0), body(600, 0, 0)], ball: body(400, 300, 3.3) };
}

/** @param {Game} game */
export function step(game) {
  const { ball, blobs } = game;
  game.tick++;
  ball.vy -= 0.28;
  ball.x += ball.vx;
  ball.y += ball.vy;
  if (ball.x < 0 || ball.x > 800) ball.vx = ball.x < 0 ? 3.3 : -3.3;
  if (ball.y < 0) {
    ball.y = 0;
    ball.vy = 12.1;
  }
  blobs.forEach((blob, side) => {
    blob.vx = (blob.keys & RIGHT ? 4.4 : 0) - (blob.keys & LEFT ? 4.4 : 0);
    blob.vy = blob.y > 0 ? blob.vy - 0.88 : blob.keys & JUMP ? 14.5 : 0;
    blob.x = Math.min(side * 400 + 400, Math.max(side * 400, blob.x + blob.vx));
    blob.y = Math.max(0, blob.y + blob.vy);
    const dx = ball.x - blob.x;
    const dy = ball.y - blob.y;
    const distance = Math.hypot(dx, dy);
    if (distance > 0 && distance < 55) {
      ball.vx = (13 * dx) / distance;
      ball.vy = (13 * dy) / distance;
    }
  });
}
