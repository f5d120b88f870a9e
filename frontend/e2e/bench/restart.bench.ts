// How long a restart of the server behind Traefik freezes play, from the signal to the countdown.

import { expect } from "../support/fixtures";
import { TRAEFIK, test } from "../support/traefik";
import { frozenMs, startDuel, summary } from "./freeze";

const RESTARTS = 9;
const ALLOWED_MS = 2000;

test.beforeAll(() => expect(TRAEFIK, "KICKABOUT_TRAEFIK names Traefik's binary").toBeTruthy());

test("a restart freezes play for under 2 s", async ({ server, newPlayer }) => {
  const players = await startDuel(newPlayer);
  const [frozen, down] = [[], []];
  const restart = async () => {
    const signalled = Date.now();
    await server.restart();
    down.push(Date.now() - signalled);
  };
  while (frozen.length < RESTARTS) frozen.push(await frozenMs(players, restart));
  console.log(`${RESTARTS} restarts: frozen ${summary(frozen)}; server down ${summary(down)}`);
  expect(Math.max(...frozen)).toBeLessThan(ALLOWED_MS);
});
