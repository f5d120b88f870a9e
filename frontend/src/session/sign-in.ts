import { HOME, site } from "../net/site";
import { reload } from "./version";

/** A proxy that wants a new sign-in redirects, which a script cannot follow or tell from an outage. */
export async function reloadIfSignedOut(): Promise<void> {
  if (!site.user) return;
  const response = await fetch(HOME, { method: "HEAD", redirect: "manual" }).catch(() => null);
  if (response?.type === "opaqueredirect") reload();
}
