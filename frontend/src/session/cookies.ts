// The cookies that scripts can see. A browser may refuse them, and then has none.

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** The server sets `known` beside the player's own, which scripts cannot read. */
export function readCookie(key: "known" | "name"): string | undefined {
  try {
    const text = new RegExp(`(?:^|; )kickabout_${key}=([^;]*)`).exec(document.cookie)?.[1];
    return text && decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

export function writeCookie(key: "name", value: string): void {
  try {
    const terms = `Max-Age=${YEAR_SECONDS}; Path=/; SameSite=Strict`;
    // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP on a LAN has no cookieStore
    document.cookie = `kickabout_${key}=${encodeURIComponent(value)}; ${terms}`;
  } catch {
    // It then lasts as long as the page.
  }
}
