// A UDP relay on loopback that stands for the network between browsers and the server.

import { createSocket, type Socket } from "node:dgram";
import { once } from "node:events";

export const LOOPBACK = "127.0.0.1";

export class Relay {
  dropping = false;
  /** Each way. */
  delayMs = 0;
  /** Each way, from a seeded sequence. */
  lossPct = 0;
  dropped = 0;
  /** Says which packets to drop besides. */
  drops = (_packet: Buffer) => false;
  private dice = 1;
  private closed = false;
  private readonly front = createSocket("udp4");
  /** One for each browser socket, so that the server can tell them apart. */
  private readonly backs = new Map<string, Socket>();

  private readonly retired: Socket[] = [];

  static async start(serverPort: number) {
    const relay = new Relay();
    relay.front.on("message", (packet, from) =>
      relay.pass(relay.backFor(from), packet, serverPort, LOOPBACK),
    );
    await once(relay.front.bind(0, LOOPBACK), "listening");
    return relay;
  }

  get address() {
    return `${LOOPBACK}:${this.front.address().port}`;
  }

  /** As a NAT that has forgotten its clients: each goes on from a new port. */
  changePorts() {
    for (const socket of this.backs.values())
      this.retired.push(socket.removeAllListeners("message"));
    this.backs.clear();
  }

  close() {
    this.closed = true;
    for (const socket of [this.front, ...this.backs.values(), ...this.retired]) socket.close();
  }

  private backFor({ address, port }: { address: string; port: number }) {
    const key = `${address}:${port}`;
    let back = this.backs.get(key);
    if (!back) {
      back = createSocket("udp4").bind(0, LOOPBACK);
      back.on("message", (packet) => this.pass(this.front, packet, port, address));
      this.backs.set(key, back);
    }
    return back;
  }

  private pass(socket: Socket, packet: Buffer, port: number, address: string) {
    // A failed send is a lost packet, as on any network.
    const send = () => this.closed || socket.send(packet, port, address, () => {});
    this.dice = (this.dice * 48271) % 0x7fffffff;
    if (this.dropping || this.drops(packet) || this.dice % 100 < this.lossPct) this.dropped++;
    else if (this.delayMs > 0) setTimeout(send, this.delayMs);
    else send();
  }
}
