// Entrants with no page, who never move, and resign when a test tells them to.

import { expect } from "@playwright/test";
import { Entrant } from "./played-event";
import type { Server } from "./server";

export class Rivals {
  private readonly byName = new Map<string, Entrant>();
  private readonly room: string;

  constructor(
    private readonly server: Server,
    link: string,
  ) {
    this.room = link.split("/").at(-1);
  }

  async join(...names: string[]) {
    for (const name of names) {
      const token = this.byName.get(name)?.token;
      const rival = await Entrant.connect(this.server);
      await rival.ask({ type: "HELLO", name, ...(token && { token }) });
      await rival.ask({ type: "JOIN_ROOM", room: this.room });
      this.byName.set(name, rival);
    }
  }

  /** After a restart. */
  comeBack() {
    return this.join(...this.byName.keys());
  }

  /** The names at each table where one of them plays. */
  get tables(): string[][] {
    const matches = [...this.byName.values()].flatMap(({ heard }) => heard.ROOM.match ?? []);
    const byId = new Map(matches.map(({ id, players }) => [id, players.map(({ name }) => name)]));
    return [...byId.values()];
  }

  async opponentOf(name: string) {
    const table = () => this.tables.find((names) => names.includes(name));
    await expect.poll(table, { intervals: [50] }).toBeDefined();
    return table().find((other) => other !== name);
  }

  /** Their match is over once they all have. */
  async resign(...names: string[]) {
    const rivals = names.map((name) => this.byName.get(name));
    const match = () => rivals[0].heard.ROOM.match?.id;
    const before = match();
    for (const rival of rivals) await rival.ask({ type: "RESIGN" });
    await expect.poll(match, { intervals: [50] }).not.toBe(before);
  }
}
