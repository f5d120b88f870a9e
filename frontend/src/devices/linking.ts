// The steps of linking, each of which fails with a sentence to show.

import { post, Refused } from "../session/api";
import { become, isKnown } from "../session/identity";
import { introduce } from "../session/introduce";
import type { Person } from "../session/marks";
import { remember } from "../session/saved";
import { codeIn } from "./code";

export interface OwnCode {
  code: string;
  name: string;
  /** On the clock of `performance.now()`. */
  endsAtMs: number;
}

/** A code that was found good, and whose it is. */
export interface Offer {
  code: string;
  owner: Person;
}

export async function makeCode(): Promise<OwnCode> {
  const { token, name } = await introduce();
  const made = await post<{ code: string; expires_in_s: number }>("/api/me/link", { name }, token);
  return { code: made.code, name, endsAtMs: performance.now() + made.expires_in_s * 1000 };
}

/** Does not use the code up. */
export async function preview(typed: string): Promise<Offer> {
  const code = codeIn(typed);
  if (!code) throw new Refused("A code has eight letters and digits. Check the other device.");
  const owner = await post<Person>("/api/link/preview", { code });
  if (isKnown() && (await introduce()).player === owner.player) {
    throw new Refused("That is your own code: this device is that player already.");
  }
  return { code, owner };
}

export async function accept({ code }: Offer): Promise<void> {
  // Without its token, what this device has played would be left behind.
  const own = isKnown() ? await introduce() : null;
  const { token, name } = await post<Person & { token: string }>("/api/link", { code }, own?.token);
  become(token, name);
  remember("name_asked", "yes");
}

export function wordsFor(fault: unknown): string {
  if (!(fault instanceof Refused)) return "That did not work. Try again.";
  // The server's sentence speaks of room codes or of history, which share these limits.
  if (fault.code !== "rate_limited") return fault.message;
  return "Your network has made too many tries. Wait a minute, then try again.";
}
