// The real binary, on ports and a data folder of its own, with its UDP behind a relay.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { LOOPBACK, Relay } from "./relay";

export const BINARY =
  process.env.KICKABOUT_BIN ||
  fileURLToPath(new URL("../../../target/debug/kickabout", import.meta.url));
export const ADMIN_TOKEN = "a-token-for-browser-tests";
/** A developer's own settings must not point a test at their database. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith("KICKABOUT_")),
);
/** A busy page logs a failed request some time after it failed. */
const LOGGED_WITHIN_MS = 1000;

/** When each server was stopping, stopped or starting again. */
const outages: { host: string; fromMs: number; toMs: number }[] = [];

/** Whether `text` has the address of a server that a test had down at that time. */
export function namesStoppedServer(text: string, atMs: number) {
  return outages.some(
    ({ host, fromMs, toMs }) => text.includes(`//${host}/`) && fromMs <= atMs && atMs <= toMs,
  );
}

export class Server {
  log = "";
  binary = BINARY;
  private process: ChildProcess | undefined;
  readonly dataDir = mkdtempSync(join(tmpdir(), "kickabout-"));

  private constructor(
    readonly port: number,
    private readonly udpPort: number,
    readonly relay: Relay,
    private readonly moreFlags: Record<string, string>,
  ) {}

  static async prepare(moreFlags: Record<string, string> = {}) {
    const tcp = createServer().listen(0, LOOPBACK);
    const udp = createSocket("udp4").bind(0, LOOPBACK);
    await Promise.all([once(tcp, "listening"), once(udp, "listening")]);
    const udpPort = udp.address().port;
    const server = new Server(
      (tcp.address() as AddressInfo).port,
      udpPort,
      await Relay.start(udpPort),
      moreFlags,
    );
    await Promise.all([once(tcp.close(), "close"), once(udp.close(), "close")]);
    return server;
  }

  private get host() {
    return `${LOOPBACK}:${this.port}`;
  }

  get url() {
    return `http://${this.host}`;
  }

  async start(onceFlags: Record<string, string> = {}) {
    const flags = {
      "--listen": this.host,
      "--udp": `${LOOPBACK}:${this.udpPort}`,
      "--advertise": this.relay.address,
      "--data-dir": this.dataDir,
      "--admin-token": ADMIN_TOKEN,
      ...this.moreFlags,
      ...onceFlags,
    };
    const child = spawn(resolve(this.binary), Object.entries(flags).flat(), {
      env: ENV,
      cwd: this.dataDir,
    });
    await once(child, "spawn");
    this.process = child;
    for (const output of [child.stdout, child.stderr]) {
      output.on("data", (text) => {
        this.log += text;
      });
    }
    const ready = async () => {
      if (child.exitCode !== null) throw new Error(`The server stopped:\n${this.log}`);
      return (await fetch(`${this.url}/readyz`).catch(() => null))?.status;
    };
    await expect.poll(ready, { intervals: [50] }).toBe(200);
    for (const outage of outages.filter(({ host }) => host === this.host)) {
      outage.toMs = Math.min(outage.toMs, Date.now() + LOGGED_WITHIN_MS);
    }
  }

  async stop(signal: "SIGTERM" | "SIGKILL" = "SIGTERM") {
    const child = this.process;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    outages.push({ host: this.host, fromMs: Date.now(), toMs: Number.POSITIVE_INFINITY });
    child.kill(signal);
    this.thaw();
    await once(child, "exit");
  }

  /** What is sent to it from now on waits unread. */
  freeze() {
    this.process.kill("SIGSTOP");
  }

  thaw() {
    this.process.kill("SIGCONT");
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  async metrics() {
    const headers = { Authorization: `Bearer ${ADMIN_TOKEN}` };
    return (await fetch(`${this.url}/metrics`, { headers })).text();
  }

  /** The value of one series, named with its labels. */
  async metric(series: string) {
    const lines = (await this.metrics()).split("\n");
    return Number(lines.find((line) => line.startsWith(`${series} `)).slice(series.length));
  }

  /** What a `history` command prints. */
  history(command: string) {
    const args = ["history", command, "--data-dir", this.dataDir];
    return execFileSync(resolve(this.binary), args, { env: ENV, encoding: "utf8" });
  }

  async matches() {
    return (await this.admin("matches")).matches;
  }

  async admin(path: string) {
    const headers = { Authorization: `Bearer ${ADMIN_TOKEN}` };
    const response = await fetch(`${this.url}/api/admin/${path}`, { headers });
    expect(response.status).toBe(200);
    return response.json();
  }

  /** One of the admin's acts. */
  async act(method: string, path: string, body?: object) {
    const headers = { Authorization: `Bearer ${ADMIN_TOKEN}`, "Content-Type": "application/json" };
    const request = { method, headers, body: JSON.stringify(body) };
    expect((await fetch(`${this.url}/api/admin/${path}`, request)).status).toBe(204);
  }

  async dispose() {
    await this.stop();
    this.relay.close();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
