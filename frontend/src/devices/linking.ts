// The steps of linking, each of which fails with a sentence to show.

import { post, Refused } from "../session/api";
import { become, isKnown } from "../session/identity";
import { introduce } from "../session/introduce";
import type { Person } from "../session/marks";
import { remember } from "../session/saved";
import { t } from "../words/say";
import { nameAsSent } from "../words/wire";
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
  const made = await post<{ code: string; expires_in_s: number }>(
    "/api/me/link",
    { name: nameAsSent(name) },
    token,
  );
  return { code: made.code, name, endsAtMs: performance.now() + made.expires_in_s * 1000 };
}

/** Does not use the code up. */
export async function preview(typed: string): Promise<Offer> {
  const code = codeIn(typed);
  if (!code) throw new Refused(t("devices-bad-code"));
  const owner = await post<Person>("/api/link/preview", { code });
  if (isKnown() && (await introduce()).player === owner.player) {
    throw new Refused(t("devices-own-code"));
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
  if (!(fault instanceof Refused)) return t("devices-failed");
  // The server's sentence speaks of room codes or of history, which share these limits.
  if (fault.code !== "rate_limited") return fault.message;
  return t("devices-too-many");
}
