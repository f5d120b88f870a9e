// Real Traefik with TLS in front of a test's server, configured from the files in deploy/traefik.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { type AddressInfo, createServer, type Server as Listener } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "./fixtures";
import { LOOPBACK } from "./relay";

export const TRAEFIK = process.env.KICKABOUT_TRAEFIK;
/** Traefik's read and idle time-outs, shortened so that a test can outlast them. */
export const TIME_OUT_MS = 5000;
const DOMAIN = "localhost";
const SHIPPED = new URL("../../../deploy/traefik/", import.meta.url);
/** Traefik answers 502 or 503 for a stopped server, and 404 until it has read its routes. */
const OUTAGE =
  /net::ERR_(CONNECTION_\w+|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED)|closed before|(code:|status of) (502|503|404)/;

async function listen(listener: Listener): Promise<number> {
  await once(listener.listen(0, LOOPBACK), "listening");
  return (listener.address() as AddressInfo).port;
}

export class Traefik {
  log = "";
  certificateRequests = 0;
  private plainPort = 0;
  private port = 0;
  private process: ChildProcess | undefined;
  private readonly folder = mkdtempSync(join(tmpdir(), "kickabout-traefik-"));
  /** Takes the place of Let's Encrypt. With a certificate at hand, Traefik should never ask it. */
  private readonly authority = createServer((socket) => {
    this.certificateRequests++;
    socket.destroy();
  });

  /** `variables` are those that the shipped routes read. */
  constructor(private readonly variables: Record<string, string>) {}

  get url() {
    return `https://${DOMAIN}:${this.port}`;
  }

  get plainUrl() {
    return `http://${DOMAIN}:${this.plainPort}`;
  }

  /** `moreRoutes` go beside the shipped ones. */
  async configure(moreRoutes?: object) {
    const authorityPort = await listen(this.authority);
    const holders = [createServer(), createServer()];
    [this.plainPort, this.port] = await Promise.all(holders.map(listen));
    await Promise.all(holders.map((holder) => once(holder.close(), "close")));

    const timeOuts = { readTimeout: `${TIME_OUT_MS}ms`, idleTimeout: `${TIME_OUT_MS}ms` };
    const transport = { respondingTimeouts: timeOuts, lifeCycle: { graceTimeOut: "1s" } };
    const changes = {
      '":80"': `"${LOOPBACK}:${this.plainPort}"`,
      '":443"': `"${LOOPBACK}:${this.port}"\n    transport: ${JSON.stringify(transport)}`,
      "filename: /etc/traefik/routes.yaml": "directory: dynamic",
      "/certificates/acme.json": `acme.json\n      caServer: https://${LOOPBACK}:${authorityPort}`,
    };
    let settings = readFileSync(new URL("traefik.yaml", SHIPPED), "utf8");
    expect(settings).toContain("checkNewVersion: false");
    expect(settings).toContain("sendAnonymousUsage: false");
    for (const [shipped, local] of Object.entries(changes)) {
      expect(settings).toContain(shipped);
      settings = settings.replace(shipped, local);
    }
    writeFileSync(join(this.folder, "traefik.yaml"), settings);

    const request = `req -x509 -newkey rsa:2048 -nodes -days 90 -keyout key.pem -out cert.pem -subj /CN=${DOMAIN} -addext subjectAltName=DNS:${DOMAIN}`;
    execFileSync("openssl", request.split(" "), { cwd: this.folder, stdio: "pipe" });
    const tls = { certificates: [{ certFile: "cert.pem", keyFile: "key.pem" }] };
    const dynamic = join(this.folder, "dynamic");
    mkdirSync(dynamic);
    writeFileSync(join(dynamic, "certificate.yaml"), JSON.stringify({ tls }));
    if (moreRoutes) writeFileSync(join(dynamic, "more.yaml"), JSON.stringify(moreRoutes));
    copyFileSync(new URL("routes.yaml", SHIPPED), join(dynamic, "routes.yaml"));
  }

  async start() {
    const env = { DOMAIN, ...this.variables };
    const child = spawn(TRAEFIK, ["--configFile=traefik.yaml"], { cwd: this.folder, env });
    await once(child, "spawn");
    this.process = child;
    for (const output of [child.stdout, child.stderr]) {
      output.on("data", (text) => {
        this.log += text;
      });
    }
    const ready = () => {
      if (child.exitCode !== null) throw new Error(`Traefik stopped:\n${this.log}`);
      return this.status(`${this.variables.KICKABOUT_BASE_PATH ?? ""}/readyz`);
    };
    await expect.poll(ready, { intervals: [50] }).toBe(200);
  }

  /** What is sent to it from now on goes no further. */
  freeze() {
    this.process.kill("SIGSTOP");
  }

  async stop(signal: "SIGTERM" | "SIGKILL" = "SIGTERM") {
    const child = this.process;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, "exit");
  }

  async dispose() {
    await this.stop("SIGKILL");
    this.authority.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Null unless it answers, and with the test's certificate. */
  private status(path: string): Promise<number | null> {
    const ca = readFileSync(join(this.folder, "cert.pem"));
    return new Promise((resolve) => {
      const answered = (response) => resolve(response.resume().statusCode);
      get(this.url + path, { ca, family: 4, agent: false }, answered).on("error", () =>
        resolve(null),
      );
    });
  }
}

/** Its pages reach the server only through Traefik. */
export const test = base.extend<{
  traefik: Traefik;
  moreRoutes: object | undefined;
  routeVariables: Record<string, string>;
}>({
  moreRoutes: undefined,
  routeVariables: {},
  serverFlags: { "--trusted-proxy": LOOPBACK },

  traefik: async ({ server, moreRoutes, routeVariables }, use, info) => {
    const traefik = new Traefik({ KICKABOUT_UPSTREAM: server.url, ...routeVariables });
    try {
      await traefik.configure(moreRoutes);
      await traefik.start();
      await use(traefik);
      expect(traefik.certificateRequests).toBe(0);
    } finally {
      await traefik.dispose();
      if (info.status !== info.expectedStatus) await info.attach("traefik", { body: traefik.log });
    }
  },

  site: ({ traefik }, use) =>
    use({ options: { baseURL: traefik.url, ignoreHTTPSErrors: true }, outage: OUTAGE }),
});
