// This page's chat lines, kept until the server has had them, so that a lost connection loses none.

import { signal } from "@preact/signals";
import type { Link } from "../net/link";

export const MAX_WAITING_LINES = 10;

interface Line {
  text: string;
  /** On this connection or an earlier one. */
  sent: boolean;
}

export class Outbox {
  readonly lines = signal<Line[]>([]);
  private open = false;

  constructor(private readonly link: Pick<Link, "send" | "afterAnswers">) {}

  /** False if too many lines wait already. */
  add(text: string): boolean {
    if (this.lines.value.length >= MAX_WAITING_LINES) return false;
    const line = { text, sent: false };
    this.lines.value = [...this.lines.value, line];
    if (this.open) this.send(line);
    return true;
  }

  /** A line of this player's came for the first time. They come in the order they were sent. */
  echoed(text: string): void {
    const sent = this.lines.value.filter((line) => line.sent);
    // An older line may have been refused, and this one may have been tidied by the server.
    const line = sent.find((line) => line.text === text) ?? sent[0];
    if (line) this.forget(line);
  }

  lost(): void {
    this.open = false;
  }

  /** The room's recent lines come first, since they show which of these did arrive. */
  joined(): void {
    this.link.afterAnswers(() => {
      this.open = true;
      for (const line of this.lines.value) this.send(line);
    });
  }

  private send(line: Line): void {
    line.sent = this.link.send({ type: "CHAT", text: line.text });
    // A refused line has no echo.
    this.link.afterAnswers(() => this.forget(line));
  }

  private forget(line: Line): void {
    this.lines.value = this.lines.value.filter((other) => other !== line);
  }
}
