// Commands whose answer goes back to the form that sent them, which can show a refusal in place.

import type { ClientMessage, ServerMessage } from "../generated/protocol";
import type { Link } from "../net/link";
import { t } from "../words/say";

export class Requests {
  private lastRef = 0;
  private readonly waiting = new Map<unknown, (refusal: string | null) => void>();

  constructor(private readonly link: Pick<Link, "send">) {}

  /** Gives null once it is carried out, or else why it was not. */
  send(message: ClientMessage): Promise<string | null> {
    const numbered = { ...message, ref: ++this.lastRef };
    if (!this.link.send(numbered)) return Promise.resolve(t("notice-not-connected"));
    return new Promise((settle) => this.waiting.set(numbered.ref, settle));
  }

  /** Whether the message was the answer to one of these. */
  answeredBy(message: ServerMessage): boolean {
    const ref = "ref" in message ? message.ref : null;
    this.waiting.get(ref)?.(message.type === "ERROR" ? message.message : null);
    return this.waiting.delete(ref);
  }

  lost(): void {
    for (const settle of this.waiting.values()) settle(t("notice-not-connected"));
    this.waiting.clear();
  }
}
