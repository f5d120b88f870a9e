// Notices that the server has a newer page than this one, and reloads once for it.

import { signal } from "@preact/signals";
import { HOME } from "../net/site";
import { notify } from "./notice";
import { recallInTab, rememberInTab } from "./tab";

const REMEMBERED_VERSIONS = 8;
const WATCHED_EVERY_MS = 500;

/** The server's page, if it differs from this one. */
export const newVersion = signal<string | null>(null);
let reloading = false;

export async function lookForNewVersion(): Promise<void> {
  if (import.meta.env.DEV) return;
  const response = await fetch(HOME, { cache: "no-store" }).catch(() => null);
  const html = response?.ok && (await response.text().catch(() => null));
  const served = html && versionOf(new DOMParser().parseFromString(html, "text/html"));
  if (served) newVersion.value = served === versionOf(document) ? null : served;
}

/** Never twice for one version, since servers of two versions may take turns during a deploy. */
export function reloadForNewVersion(): void {
  const version = newVersion.value;
  const tried = recallInTab("reloaded_for")?.split(" ") ?? [];
  if (!version || tried.includes(version)) return;
  const all = [...tried, version].slice(-REMEMBERED_VERSIONS).join(" ");
  if (rememberInTab("reloaded_for", all)) reload();
}

export function reload(): void {
  reloading = true;
  location.reload();
}

/** Whether the page is going of its own accord, and will be back. */
export function isReloading(): boolean {
  return reloading;
}

/** Under `kickabout watch` a change shows at once, even in mid-match, and so does a mistake. */
export function reloadWhileWatched(): void {
  if (!document.querySelector('meta[name="kickabout-watched"]')) return;
  window.addEventListener("error", ({ message }) => notify(message));
  window.addEventListener("unhandledrejection", ({ reason }) => notify(String(reason)));
  setInterval(async () => {
    await lookForNewVersion();
    if (newVersion.value && !reloading) reload();
  }, WATCHED_EVERY_MS);
}

/** Such as `ours,theirs=/assets/its-module.js`. */
export function listedGames(page: Document): string | null | undefined {
  return page.querySelector('meta[name="kickabout-games"]')?.getAttribute("content");
}

/** The name of a script holds a hash of all that it can load. */
function versionOf(page: Document): string | null | undefined {
  const script = page.querySelector('script[type="module"][src*="/assets/"]')?.getAttribute("src");
  return script && `${script},${listedGames(page)}`;
}
