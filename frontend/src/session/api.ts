// The server's HTTP routes for players.

import type { ErrorCode, Refusal } from "../generated/protocol";
import { at } from "../net/site";
import { t } from "../words/say";
import { readJson } from "../words/wire";
import { bearer, ownToken } from "./identity";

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

async function request<T>(path: string, init: RequestInit): Promise<T> {
  const response = await fetch(at(path), init).catch(() => null);
  const body = response && (await readJson<T & Partial<Refusal>>(response).catch(() => null));
  if (response?.ok && body) return body;
  throw new Refused(body?.message ?? t("notice-unreachable"), body?.code);
}
