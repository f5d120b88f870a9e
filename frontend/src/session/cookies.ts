// The cookies that scripts can see. A browser may refuse them, and then has none.

import { site } from "../net/site";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** The server sets `known` beside the player's own, which scripts cannot read. */
export function readCookie(key: "known" | "name" | "lang"): string | undefined {
  try {
    const text = new RegExp(`(?:^|; )kickabout_${key}=([^;]*)`).exec(document.cookie)?.[1];
    return text && decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

/** With null `seconds`, it lasts until the browser is closed. */
export function writeCookie(
  key: "name" | "lang",
  value: string,
  seconds: number | null = YEAR_SECONDS,
): void {
  try {
    // Lax, so that it comes with a link from another site too.
    const terms = `${seconds ? `Max-Age=${seconds}; ` : ""}Path=${site.base || "/"}; SameSite=Lax`;
    // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP on a LAN has no cookieStore
    document.cookie = `kickabout_${key}=${encodeURIComponent(value)}; ${terms}`;
  } catch {
    // It then lasts as long as the page.
  }
}
