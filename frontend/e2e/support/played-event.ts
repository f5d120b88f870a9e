// An event among people with no page. Whoever joined later resigns, so its results are known.

import { decode } from "@msgpack/msgpack";
import { expect } from "@playwright/test";
import { frame, openSocket } from "./crowd";
import type { Server } from "./server";

const BINARY_FRAME = 0x82;

export class PlayedEvent {
  id: string;
  room: string;
  /** Strongest first. The first is the host. */
  readonly entrants: Entrant[] = [];
  private readonly resigned = new Set<string>();
  private resignationsLeft = 0;

  private constructor(private readonly server: Server) {}

  /** Its matches begin, and stay in play until `play`. `settings` are those of `SET_FORMAT`. */
  static async start(
    server: Server,
    names: string[],
    settings: { format: string; table_size?: number },
    { game = "football", bots = 0 } = {},
  ) {
    const event = new PlayedEvent(server);
    for (const name of names) {
      const entrant = await Entrant.connect(server, () => event.resignIfDue(entrant));
      event.entrants.push(entrant);
      await entrant.ask({ type: "HELLO", name });
      const { room } = event;
      await entrant.ask(room ? { type: "JOIN_ROOM", room } : { type: "CREATE_ROOM", game });
      event.room ??= entrant.heard.ROOM.room;
      await entrant.ask({ type: "TAKE_SEAT" });
    }
    await event.host.ask({ type: "SET_FORMAT", break_seconds: 0, ...settings });
    for (let bot = 0; bot < bots; bot++) await event.host.ask({ type: "ADD_BOT" });
    await event.host.ask({ type: "START" });
    event.id = event.host.heard.ROOM.event;
    await event.untilStored(({ id }) => id);
    return event;
  }

  get host() {
    return this.entrants[0];
  }

  get path() {
    return `/event/${this.id}`;
  }

  /** Plays so many more matches of two, or else to the end. */
  async play(matches = Number.POSITIVE_INFINITY) {
    const total = this.resigned.size + matches;
    this.resignationsLeft = matches;
    for (const entrant of this.entrants) this.resignIfDue(entrant);
    return this.untilStored(({ state, matches }) => state === "over" || matches.length >= total);
  }

  /** Turns to the room's next event, which `start` begins. */
  async next(start: () => Promise<void>) {
    this.resigned.clear();
    this.resignationsLeft = 0;
    await start();
    await expect.poll(() => this.host.heard.ROOM.event ?? this.id).not.toBe(this.id);
    this.id = this.host.heard.ROOM.event;
  }

  async end() {
    await this.host.ask({ type: "END_EVENT" });
    return this.untilStored(({ state }) => state === "over");
  }

  private async untilStored(condition: (stored) => unknown) {
    let stored = null;
    const holds = async () => {
      stored = await (await fetch(`${this.server.url}/api/events/${this.id}`)).json();
      return !!condition(stored);
    };
    await expect.poll(holds, { intervals: [100, 250] }).toBe(true);
    return stored;
  }

  private resignIfDue(entrant: Entrant) {
    const match = entrant.heard.ROOM?.match;
    const seated = this.entrants.filter(({ id }) => match?.players.some((it) => it.player === id));
    // Against bots alone, even the strongest gives up.
    const loses = seated.includes(entrant) && (seated[0] !== entrant || seated.length === 1);
    const key = `${match?.id} ${entrant.id}`;
    if (!loses || this.resigned.has(key) || this.resignationsLeft === 0) return;
    this.resigned.add(key);
    this.resignationsLeft--;
    entrant.send({ type: "RESIGN" });
  }
}

export class Entrant {
  /** The latest message of each type. */
  readonly heard = {};
  private readonly answers: ((answer) => void)[] = [];

  private constructor(private readonly socket) {}

  /** They go when the server stops. */
  static async connect(server: Server, roomChanged = () => {}) {
    const socket = (await openSocket(server)).setNoDelay();
    const entrant = new Entrant(socket);
    readMessages(socket, (message) => {
      entrant.heard[message.type] = message;
      entrant.answers[message.ref]?.(message);
      if (message.type === "ROOM") roomChanged();
    });
    return entrant;
  }

  /** Says HELLO, and then has each command carried out. */
  static async arrive(server: Server, name: string, ...commands: object[]) {
    const entrant = await Entrant.connect(server);
    for (const command of [{ type: "HELLO", name }, ...commands]) await entrant.ask(command);
    return entrant;
  }

  get id(): string {
    return this.heard.WELCOME?.player;
  }

  get token(): string {
    return this.heard.WELCOME.token;
  }

  send(message: object) {
    this.socket.write(frame(message));
  }

  hangUp() {
    this.socket.destroy();
  }

  async ask(message: object) {
    const answer = await new Promise((resolve) =>
      this.send({ ...message, ref: this.answers.push(resolve) - 1 }),
    );
    if (answer.type !== "OK") throw new Error(`${JSON.stringify(message)}: ${answer.message}`);
  }
}

function readMessages(socket, hear: (message) => void) {
  let unread = Buffer.alloc(0);
  socket.on("data", (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    while (unread.length >= 2) {
      const start = { 126: 4, 127: 10 }[unread[1]] ?? 2;
      if (unread.length < start) return;
      const lengthBytes = Math.min(4, start - 2);
      const length = start === 2 ? unread[1] : unread.readUIntBE(start - lengthBytes, lengthBytes);
      if (unread.length < start + length) return;
      if (unread[0] === BINARY_FRAME) hear(decode(unread.subarray(start, start + length)));
      unread = unread.subarray(start + length);
    }
  });
}
