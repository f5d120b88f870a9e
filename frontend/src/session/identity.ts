// Who this browser is: a token in script storage, and the server's cookie for when that is gone.
// Both are shared with other tabs, any of which may link the browser to another player.

import type { ClientMessage, ServerMessage } from "../generated/protocol";
import { at, site } from "../net/site";
import { ERASED_NAME, nameAsSent } from "../words/wire";
import { readCookie, writeCookie } from "./cookies";
import { recall, remember, stored } from "./saved";

export type Welcome = Extract<ServerMessage, { type: "WELCOME" }>;

/** Who a visit speaks as. */
export interface Identity {
  /** For each new connection. */
  greet(): {
    hello: Extract<ClientMessage, { type: "HELLO" }>;
    welcomed(welcome: Welcome): unknown;
  };
  rememberName(name: string): void;
}

/** The browser's own player. */
export const OWN: Identity = { greet: () => new Greeting(), rememberName };

/** The server's latest word, for a browser that has kept nothing. */
let lastToken: string | undefined;
/** The token that this page has asked the server to put in the cookie. */
let cookie: { token: string; isSet: boolean; settled: Promise<void> } | undefined;

/** Whether the server would know this browser as a player. */
export function isKnown(): boolean {
  return !!site.user || !!ownToken() || hasCookie();
}

/** Not in `Authorization`, which would replace the browser's own for a proxy's sign-in. */
export function bearer(token?: string | null): Record<string, string> {
  return token ? { "X-Kickabout-Token": token } : {};
}

/** Undefined if the cookie is to speak, or if this is nobody yet. */
export function ownToken(): string | undefined {
  return stored("token") || (cookie?.isSet && hasCookie() ? undefined : lastToken);
}

/** One connection's HELLO, and what is kept of the answer. */
export class Greeting {
  readonly hello = {
    type: "HELLO",
    name: stored("name") ?? readCookie("name") ?? recall("name"),
    token: ownToken(),
  } satisfies ClientMessage;

  /** Settles once the server has had its chance to set the cookie. */
  async welcomed({ token, name, signed_in }: Welcome): Promise<void> {
    // Whoever uses this browser after they sign out must not be them.
    if (signed_in) return;
    const newest = stored("token");
    // Another tab has changed the player since HELLO.
    if (newest && newest !== this.hello.token) return;
    keep(token, name);
    if (cookie?.token !== token) askForCookie(token);
    await cookie?.settled;
  }
}

/** After linking, whose answer has set the cookie. */
export function become(token: string, name: string): void {
  keep(token, name);
  cookie = { token, isSet: true, settled: Promise.resolve() };
}

/** Someone who was erased is given a new name at their next visit. */
export function rememberName(shown: string): void {
  const name = nameAsSent(shown);
  const kept = name === ERASED_NAME ? "" : name;
  remember("name", kept);
  // Without storage, a reload would otherwise rename them.
  if (stored("name") !== kept) writeCookie("name", kept);
}

function keep(token: string, name: string): void {
  lastToken = token;
  remember("token", token);
  rememberName(name);
}

/** If it fails, the next connection asks again. */
function askForCookie(token: string): void {
  const settled = fetch(at("/api/me/cookie"), { method: "POST", headers: bearer(token) })
    // Chromium reports an answer that nobody reads as a failed request.
    .then((response) => response.text().then(() => response.ok))
    .catch(() => false)
    .then((isSet) => {
      if (cookie?.token === token) cookie = isSet ? { token, isSet, settled } : undefined;
    });
  cookie = { token, isSet: false, settled };
}

function hasCookie(): boolean {
  return !!readCookie("known");
}
