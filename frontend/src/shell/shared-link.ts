/** The server tells a page on localhost where friends on its network can reach it. */
export const LAN_ORIGIN = document.querySelector<HTMLMetaElement>(
  'meta[name="kickabout-lan"]',
)?.content;

/** An address on this server, to send to others. */
export function sharedLink(path: string): string {
  return (LAN_ORIGIN ?? location.origin) + path;
}

/** As it is read out, or typed with a TV's remote. */
export function withoutScheme(link: string): string {
  return link.replace(/^https?:\/\//, "");
}
