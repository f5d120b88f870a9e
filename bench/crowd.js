// The peers' load. Its flags, marks and figures are a subset of those of `kickabout bench --json`.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { TICK_MS } from "./game.js";

/** @typedef {(message: string | number[]) => void} Send */
/** @typedef {(seat: number, bytes: number, ack?: number) => void} Received */
/** @typedef {{url: string, game: string, id: number, size: number, received: Received}} Room */

const ROOMS_JOINING_AT_ONCE = 8;
const CHAT_LINE_BYTES = 60;

/** @param {(room: Room) => Promise<Send[]>} openRoom gives one sender for each seat */
export async function drive(openRoom) {
  const text = { type: "string" };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { game: text, players: text, "warm-up": text, seconds: text },
  });
  const { game } = values;
  const players = Number(values.players);
  const [size, period] = game === "chat" ? [8, 1000] : [2, TICK_MS];
  const clients = [];
  const newTally = () => ({ gaps: [], bytes: 0, sent: 0, unacknowledged: 0 });
  let tally = newTally();

  let nextRoom = 0;
  async function joinRooms() {
    while (nextRoom < players / size) {
      const members = Array.from({ length: size }, () => ({ sequence: 0, keys: 0, heard: 0 }));
      /** @type {Received} */
      const received = (seat, bytes, ack) => {
        const [now, member] = [performance.now(), members[seat]];
        tally.gaps.push(now - (member.heard || now));
        tally.bytes += bytes;
        member.heard = now;
        if (ack === undefined) return;
        tally.unacknowledged = Math.max(tally.unacknowledged, member.sequence - ack);
      };
      const senders = await openRoom({ url: positionals[0], game, id: nextRoom++, size, received });
      clients.push(
        ...members.map((member, seat) => Object.assign(member, { send: senders[seat] })),
      );
    }
  }
  await Promise.all(Array.from({ length: ROOMS_JOINING_AT_ONCE }, joinRooms));

  // Browsers are not in step with one another.
  for (const client of clients) client.due = performance.now() + Math.random() * period;
  setInterval(() => {
    const now = performance.now();
    for (const client of clients) {
      if (client.due > now) continue;
      client.due += period * Math.ceil((now - client.due) / period);
      if (client.sequence++ % 15 === 0) client.keys = Math.floor(Math.random() * 8);
      const { sequence, keys } = client;
      client.send(
        game === "chat" ? String(sequence).padEnd(CHAT_LINE_BYTES, "x") : [sequence, keys],
      );
      tally.sent++;
    }
  }, 1);

  await sleep(1000 * Number(values["warm-up"]));
  tally = newTally();
  const start = performance.now();
  console.error("measuring");
  await sleep(1000 * Number(values.seconds));
  console.error("done");
  const seconds = (performance.now() - start) / 1000;

  const gaps = Float64Array.from(tally.gaps).sort();
  const gap = (share) => gaps[Math.floor(share * (gaps.length - 1))];
  const realtime = {
    snapshots_per_s: gaps.length / seconds / players,
    snapshot_bytes: tally.bytes / gaps.length,
    gap_p99_ms: gap(0.99),
    gap_max_ms: gap(1),
    unacknowledged_inputs_max: tally.unacknowledged,
  };
  const report = {
    connected: clients.filter((client) => client.heard > start).length,
    seconds,
    inputs_per_s: tally.sent / seconds / players,
    ...(game === "chat" ? { delivered_per_s: gaps.length / seconds } : realtime),
  };
  // The runner ends the process, since an exit can hang on the open data channels.
  console.log(JSON.stringify(report));
}
