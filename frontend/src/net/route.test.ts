import { expect, test } from "vitest";
import { Route } from "./route";

/** Runs a route in steps of 10 ms against a network that can lose all UDP. */
class World {
  route = new Route();
  now = 0;
  udpWorks = true;
  channelOpen = false;
  snapshotsOn = [];
  rebuilds = [];
  pings = 0;

  run(ms, stepMs = 10) {
    for (const end = this.now + ms; this.now < end; this.now += stepMs) {
      for (const transport of this.snapshotsOn) {
        this.route.snapshotArrived(transport, this.now);
        if (transport === "udp") this.route.channelHeard();
      }
      const chore = this.route.chore(this.now, this.channelOpen);
      if (chore === "rebuild") {
        this.rebuilds.push(this.now);
        this.channelOpen = this.udpWorks;
      }
      if (chore === "ping") this.pings++;
      if (chore === "ping" && this.udpWorks) this.route.channelHeard();
    }
    return this;
  }

  play(snapshotsOn, ms) {
    this.route.playing = true;
    this.snapshotsOn = snapshotsOn;
    return this.run(ms);
  }

  get transport() {
    return this.route.transport(this.now);
  }

  inputs(count) {
    const sent = Array.from({ length: count }, () => this.route.nextInput(this.now)).flat();
    const on = (transport) => sent.filter((each) => each === transport).length;
    return { udp: on("udp"), websocket: on("websocket") };
  }
}

test("play follows the snapshots from the WebSocket to the channel", () => {
  const world = new World().play(["websocket"], 500);
  expect(world.transport).toBe("websocket");
  world.play(["udp"], 300);
  expect(world.transport).toBe("udp");
  expect(world.inputs(24)).toEqual({ udp: 24, websocket: 0 });
});

test("while the server doubts the channel, only every 12th input tries it", () => {
  const world = new World().play(["udp", "websocket"], 1000);
  expect(world.transport).toBe("websocket");
  expect(world.inputs(24)).toEqual({ udp: 2, websocket: 24 });
});

test("inputs leave a channel that has gone quiet, before the server has noticed", () => {
  const world = new World().play(["udp"], 1000).play([], 200);
  expect(world.inputs(1)).toEqual({ udp: 1, websocket: 0 });
  world.run(100);
  expect(world.transport).toBe("websocket");
  expect(world.inputs(12).websocket).toBe(12);
});

test("the end of a match is not a stall", () => {
  const world = new World().play(["udp"], 1000);
  world.snapshotsOn = [];
  world.route.playing = false;
  expect(world.run(500).transport).toBe("udp");
});

test("a healthy channel is pinged every 2 s and kept", () => {
  const world = new World().run(60_000);
  expect(world.pings).toBe(30);
  expect(world.rebuilds).toEqual([0]);
  expect(world.transport).toBe("udp");
});

test("a channel that never opens is tried again every 5 to 10 s", () => {
  const world = Object.assign(new World(), { udpWorks: false }).run(60_000);
  const gaps = world.rebuilds.slice(1).map((at, index) => at - world.rebuilds[index]);
  expect(gaps.length).toBeGreaterThan(5);
  expect(gaps.filter((gap) => gap < 5000 || gap > 10_000)).toEqual([]);
  expect(world.transport).toBe("websocket");
});

test.each([8, 13, 20, 300])("a working channel is back within 10 s of a %i s outage", (seconds) => {
  const world = new World().run(1000);
  world.udpWorks = false;
  world.run(seconds * 1000);
  expect(world.rebuilds.length).toBeGreaterThan(1);
  expect(world.transport).toBe("websocket");
  world.udpWorks = true;
  expect(world.run(10_000).transport).toBe("udp");
});

test("a short outage does not cost the channel", () => {
  const world = new World().run(1000);
  world.udpWorks = false;
  world.run(4000);
  world.udpWorks = true;
  expect(world.run(10_000).rebuilds).toEqual([0]);
});

test("timers that fire once a minute are not silence", () => {
  expect(new World().run(1000).run(360_000, 60_000).rebuilds).toEqual([0]);
});

test("after a refused offer, the next waits 25 s", () => {
  const route = new Route();
  expect(route.chore(0, false)).toBe("rebuild");
  route.offerRefused(100);
  expect(route.chore(25_000, false)).toBe(null);
  expect(route.chore(25_100, false)).toBe("rebuild");
});
