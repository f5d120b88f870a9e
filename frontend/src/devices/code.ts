// A link code, as people read, type and paste it.

import { at } from "../net/site";
import { unescaped } from "../shell/invitation";

const IN_LINK = /\/link\/\s*((?:[a-z\d][\s\p{Pd}+]*){7}[a-z\d])(?![a-z\d])/iu;

/** Null if the text is neither a code nor has a link to one. */
export function codeIn(typed: string): string | null {
  const text = unescaped(typed)
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "");
  const code = (IN_LINK.exec(text)?.[1] ?? text).replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
  return /^[A-Z\d]{8}$/.test(code) ? code : null;
}

export function grouped(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

export function linkPath(code: string): string {
  return at(`/link/${code}`);
}
