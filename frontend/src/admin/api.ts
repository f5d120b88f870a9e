// Calls the admin API. The token lasts as long as the tab, and travels only in a header.

import { signal } from "@preact/signals";
import type { Actor, Role } from "../generated/api";
import { at, site } from "../net/site";
import { bearer } from "../session/identity";
import { reloadIfSignedOut } from "../session/sign-in";
import { recallInTab, rememberInTab } from "../session/tab";

const WRONG_TOKEN = "That is not this server’s admin token.";
/** Long enough for the browser to have begun saving the file. */
const KEEP_DOWNLOAD_MS = 60_000;

export type Query = Record<string, string>;

const ROLES: Role[] = ["viewer", "moderator", "admin"];

let token = recallInTab("admin_token");
/** Null until the server has said who this is. */
export const actor = signal<Actor | null>(null);
/** Why the console signed out by itself, or could not sign in. */
export const lapse = signal<string | null>(null);

export const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

export function may(role: Role): boolean {
  return !!actor.value && ROLES.indexOf(actor.value.role) >= ROLES.indexOf(role);
}

/** Otherwise the proxy has signed them in, and only it can sign them out. */
export function hasToken(): boolean {
  return token !== null;
}

/** With the tab's token, or as the proxy's user. */
export async function resume(): Promise<void> {
  if (!token && !site.user) return;
  actor.value = await get<Actor>("me").catch((fault) => {
    lapse.value ??= messageOf(fault);
    return null;
  });
}

export async function signIn(typed: string): Promise<void> {
  const candidate = typed.trim();
  // A header cannot carry anything else, and fetch would report it as a network fault.
  if (!/^[ -~]+$/.test(candidate)) throw new Error(WRONG_TOKEN);
  const bearerOfIt = await (await request("me", {}, candidate)).json();
  keepToken(candidate);
  actor.value = bearerOfIt;
}

export function signOut(why: string | null = null): void {
  keepToken(null);
  actor.value = null;
  lapse.value = why;
}

export function withQuery(path: string, query: Query): string {
  const trimmed = Object.entries(query).map(([name, value]) => [name, value.trim()]);
  return `${path}?${new URLSearchParams(trimmed.filter(([, value]) => value))}`;
}

export async function get<T>(path: string, signal?: AbortSignal): Promise<T> {
  return (await request(path, { signal })).json();
}

export async function send(method: string, path: string, body?: object): Promise<Response> {
  const headers = body && { "Content-Type": "application/json" };
  return request(path, { method, headers, body: body && JSON.stringify(body) });
}

/** A plain link could not carry the token. */
export async function download(path: string, fileName: string): Promise<void> {
  const file = await (await request(path, {})).blob().catch(() => {
    throw new Error("The export broke off, so nothing was saved.");
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD_MS);
}

export function messageOf(fault: unknown): string {
  return fault instanceof Error ? fault.message : String(fault);
}

async function request(path: string, init: RequestInit, shown = token): Promise<Response> {
  const headers = { ...init.headers, ...bearer(shown) };
  const response = await fetch(at(`/api/admin/${path}`), {
    ...init,
    headers,
    cache: "no-store",
  }).catch(() => {
    void reloadIfSignedOut();
    throw new Error("The server cannot be reached.");
  });
  if (response.ok) return response;
  if (response.status === 401) {
    if (shown === token)
      signOut(`The server no longer accepts your ${token ? "token" : "sign-in"}.`);
    throw new Error(WRONG_TOKEN);
  }
  const refusal: { message?: string } | null = await response.json().catch(() => null);
  throw new Error(refusal?.message ?? `The server answered with status ${response.status}.`);
}

function keepToken(value: string | null): void {
  token = value;
  rememberInTab("admin_token", value);
}
