// A TCP proxy on loopback that can fall silent without closing, as a pulled cable does.

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { LOOPBACK } from "./relay";

export class Cable {
  private pulled = false;
  private readonly sockets = new Set<Socket>();
  /** Those that were open during a pull. Nothing crosses them again, not even their closing. */
  private readonly dead = new Set<Socket>();
  private readonly listener = createServer();

  static async to(serverPort: number) {
    const cable = new Cable();
    cable.listener.on("connection", (near) => {
      cable.keep(near);
      if (cable.pulled) return;
      const far = connect(serverPort, LOOPBACK);
      cable.keep(far);
      cable.carry(near, far);
      cable.carry(far, near);
    });
    await once(cable.listener.listen(0, LOOPBACK), "listening");
    return cable;
  }

  /** The same address, reached through this cable. */
  reroute(link: string) {
    const url = new URL(link);
    url.port = String((this.listener.address() as AddressInfo).port);
    return url.href;
  }

  pull() {
    this.pulled = true;
    for (const socket of this.sockets) this.dead.add(socket);
  }

  plugIn() {
    this.pulled = false;
  }

  close() {
    this.listener.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private keep(socket: Socket) {
    this.sockets.add(socket.on("error", () => {}));
  }

  private carry(from: Socket, to: Socket) {
    from.on("data", (bytes) => this.dead.has(from) || to.write(bytes));
    from.on("close", () => this.dead.has(from) || to.end());
  }
}
