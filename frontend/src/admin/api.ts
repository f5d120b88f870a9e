// Calls the admin API. The token lasts as long as the tab, and travels only in a header.

import { signal } from "@preact/signals";
import { recallInTab, rememberInTab } from "../session/tab";

const WRONG_TOKEN = "That is not this server’s admin token.";
/** Long enough for the browser to have begun saving the file. */
const KEEP_DOWNLOAD_MS = 60_000;

export type Query = Record<string, string>;

export const token = signal(recallInTab("admin_token"));
/** Why the console signed out by itself. */
export const lapse = signal<string | null>(null);

export const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

export async function signIn(typed: string): Promise<void> {
  const candidate = typed.trim();
  // A header cannot carry anything else, and fetch would report it as a network fault.
  if (!/^[ -~]+$/.test(candidate)) throw new Error(WRONG_TOKEN);
  // The live rooms answer even while the database is away.
  await request("rooms", {}, candidate);
  keepToken(candidate);
}

export function signOut(why: string | null = null): void {
  keepToken(null);
  lapse.value = why;
}

export function withQuery(path: string, query: Query): string {
  const trimmed = Object.entries(query).map(([name, value]) => [name, value.trim()]);
  return `${path}?${new URLSearchParams(trimmed.filter(([, value]) => value))}`;
}

export async function get<T>(path: string, signal?: AbortSignal): Promise<T> {
  return (await request(path, { signal })).json();
}

export async function send(method: string, path: string, body?: object): Promise<void> {
  const headers = body && { "Content-Type": "application/json" };
  await request(path, { method, headers, body: body && JSON.stringify(body) });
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

async function request(path: string, init: RequestInit, bearer = token.peek()): Promise<Response> {
  const headers = { ...init.headers, Authorization: `Bearer ${bearer}` };
  const response = await fetch(`/api/admin/${path}`, { ...init, headers, cache: "no-store" }).catch(
    () => {
      throw new Error("The server cannot be reached.");
    },
  );
  if (response.ok) return response;
  if (response.status === 401) {
    if (bearer === token.peek()) signOut("The server no longer accepts your token.");
    throw new Error(WRONG_TOKEN);
  }
  const refusal: { message?: string } | null = await response.json().catch(() => null);
  throw new Error(refusal?.message ?? `The server answered with status ${response.status}.`);
}

function keepToken(value: string | null): void {
  token.value = value;
  rememberInTab("admin_token", value);
}
