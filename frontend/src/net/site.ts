// What the server says of the site that this page is part of.

interface Site {
  /** Such as `/games`, or empty at the root. */
  base: string;
  name: string;
  offers_sign_in: boolean;
  guests_create: boolean;
  /** What the one whom the proxy has signed in is called. */
  user: string | null;
}

const told = globalThis.document?.querySelector<HTMLMetaElement>('meta[name="kickabout-site"]');

// Vite's own server says nothing.
export const site: Site = told
  ? JSON.parse(told.content)
  : { base: "", name: "Kickabout", offers_sign_in: false, guests_create: true, user: null };

/** Every path on the server goes through this. */
export function at(path: string): string {
  return site.base + path;
}

export const HOME = at("/");
export const LOGO = at("/icon.svg");

/** The parts of the address's path, after the base. */
export function pathSegments(): string[] {
  const path = `${location.pathname}/`;
  return path.slice(path.startsWith(HOME) ? HOME.length : 1).split("/");
}

/** Names the tab. */
export function setTitle(...parts: string[]): void {
  document.title = [...parts, site.name].join(" · ");
}
