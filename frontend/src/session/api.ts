// The server's HTTP routes for players.

import type { ErrorCode, Refusal } from "../generated/protocol";
import { ownToken } from "./identity";

export const UNREACHABLE = "The server cannot be reached.";

/** Its message is a sentence to show. */
export class Refused extends Error {
  constructor(
    message: string,
    readonly code?: ErrorCode,
  ) {
    super(message);
  }
}

/** Reads as this player: by their token, or by the cookie if the page has none. */
export function playerGet<T>(path: string): Promise<T> {
  return request(path, { headers: bearer(ownToken()), cache: "no-store" });
}

/** The cookie never stands in for the token of one who acts. */
export function post<T>(path: string, body: object, token?: string): Promise<T> {
  const headers = { ...bearer(token), "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

function bearer(token?: string): Record<string, string> {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

async function request<T>(path: string, init: RequestInit): Promise<T> {
  const response = await fetch(path, init).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (response?.ok && body) return body;
  const refusal: Partial<Refusal> | null | undefined = body;
  throw new Refused(refusal?.message ?? UNREACHABLE, refusal?.code);
}
