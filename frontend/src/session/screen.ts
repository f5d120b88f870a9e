import { guestIdentity } from "./guest";
import { recallInTab, rememberInTab } from "./tab";

let token = recallInTab("screen_token") ?? undefined;

/** A shared screen. It keeps its token for the tab, so that a locked room knows it after a reload. */
export const SCREEN = guestIdentity(
  () => ({ token }),
  (change) => {
    token = change.token ?? token;
    rememberInTab("screen_token", token ?? null);
  },
);
