// Sends a person's commands, but not one that repeats the last while that is still unanswered.

import type { ClientMessage } from "../generated/protocol";
import type { Link } from "../net/link";

export class Commands {
  private unanswered: { text: string; messages: ClientMessage[] } | null = null;

  constructor(private readonly link: Pick<Link, "send" | "afterAnswers">) {}

  /** `messages` are what one press asks for. False if there is no connection. */
  send(messages: ClientMessage[]): boolean {
    const sending = { text: JSON.stringify(messages), messages };
    if (sending.text === this.unanswered?.text) return true;
    if (!messages.every((message) => this.link.send(message))) return false;
    this.unanswered = sending;
    this.link.afterAnswers(() => {
      if (this.unanswered === sending) this.unanswered = null;
    });
    return true;
  }

  get busy(): boolean {
    return !!this.unanswered;
  }

  awaits(type: ClientMessage["type"]): boolean {
    return !!this.unanswered?.messages.some((message) => message.type === type);
  }

  lost(): void {
    this.unanswered = null;
  }
}
