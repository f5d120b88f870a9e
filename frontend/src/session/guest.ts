// An identity beside the browser's own. It touches neither that player's token nor the cookie.

import { nameAsSent } from "../words/wire";
import type { Identity } from "./identity";

export interface GuestRecord {
  player?: string;
  token?: string;
  name?: string;
}

/** Reads its record afresh for each HELLO, and hands each change to `keep`. */
export function guestIdentity(
  read: () => GuestRecord,
  keep: (change: GuestRecord) => void,
): Identity {
  return {
    greet: () => ({
      hello: { type: "HELLO", guest: true, token: read().token, name: read().name || undefined },
      welcomed: ({ player, token, name }) => keep({ player, token, name: nameAsSent(name) }),
    }),
    rememberName: (name) => keep({ name: nameAsSent(name) }),
  };
}
