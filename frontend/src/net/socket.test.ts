import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { encode } from "./codec";
import { PING_EVERY_MS, Socket } from "./socket";

let made = [];

class FakeWebSocket {
  static OPEN = 1;
  readyState = 0;
  madeAt = Date.now();
  sent = 0;

  constructor() {
    made.push(this);
  }
  open() {
    this.readyState = 1;
    this.onopen();
  }
  answer() {
    this.onmessage({ data: encode({ type: "PONG", t: 0, server_time: 0 }).buffer });
  }
  send() {
    this.sent++;
  }
  close() {
    this.readyState = 3;
  }
}

function connected() {
  const events = { opened: vi.fn(), received: vi.fn(), lost: vi.fn() };
  const socket = new Socket(() => "ws://localhost/ws", events);
  socket.connect();
  made[0].open();
  return { socket, events };
}

beforeEach(() => {
  made = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeWebSocket);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a socket that answers is pinged every 2 s and kept", () => {
  const { events } = connected();
  for (let beat = 0; beat < 30; beat++) {
    vi.advanceTimersByTime(PING_EVERY_MS);
    made[0].answer();
  }
  expect(made[0].sent).toBe(31);
  expect(events.lost).not.toHaveBeenCalled();
});

test("a socket that is silent for 6 s after a ping is replaced", () => {
  const { events } = connected();
  made[0].answer();
  vi.advanceTimersByTime(PING_EVERY_MS + 5999);
  expect(events.lost).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect(events.lost).toHaveBeenCalledOnce();
  expect(made.map(({ readyState }) => readyState)).toEqual([3, 0]);
});

test("two pings in one instant can be told apart", () => {
  const { socket } = connected();
  const first = socket.ping();
  expect(socket.ping()).toBeGreaterThan(first);
});

test("retries slow down to 5 s at most, and can be hurried", () => {
  const { socket } = connected();
  for (let attempt = 0; attempt < 10; attempt++) {
    made.at(-1).onclose({ code: 1006 });
    vi.advanceTimersToNextTimer();
  }
  expect(made[1].madeAt - made[0].madeAt).toBeLessThanOrEqual(250);
  expect(made[10].madeAt - made[9].madeAt).toBeGreaterThanOrEqual(2500);
  expect(made[10].madeAt - made[9].madeAt).toBeLessThanOrEqual(5000);
  made[10].onclose({ code: 1006 });
  socket.connect();
  expect(made).toHaveLength(12);
});

test("after a restart is announced, retries are quick for a while and then slow down", () => {
  connected();
  for (let attempt = 0; attempt < 50; attempt++) {
    made.at(-1).onclose({ code: attempt === 0 ? 1012 : 1006 });
    vi.advanceTimersToNextTimer();
  }
  const waits = made.slice(1).map(({ madeAt }, place) => madeAt - made[place].madeAt);
  expect(Math.max(...waits.slice(0, 40))).toBeLessThanOrEqual(400);
  expect(waits.at(-1)).toBeGreaterThanOrEqual(2500);
});

test("a server that refuses is left alone for 10 s or more, and that cannot be hurried", () => {
  const { socket, events } = connected();
  made[0].onclose({ code: 1008 });
  expect(events.lost).toHaveBeenCalledWith("refused");
  vi.advanceTimersByTime(9999);
  socket.connect();
  expect(made).toHaveLength(1);
  vi.advanceTimersToNextTimer();
  expect(made).toHaveLength(2);
});

test("a closed socket stays closed", () => {
  const { socket } = connected();
  made[0].onclose({ code: 1006 });
  socket.close();
  socket.connect();
  vi.advanceTimersByTime(60_000);
  expect(made).toHaveLength(1);
});
