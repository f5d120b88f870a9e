// The server speaks English. Its refusals, and the names that it makes up, are put into the
// reader's language as they arrive, so that no screen has to.

import { isEnglish } from "./language";
import { hasWords, t, withoutIsolates } from "./say";

/** The server's name for someone whom an admin has erased. */
export const ERASED_NAME = "Erased player";

const originals = new Map<string, string>();

/** Changes `data`, which is a decoded message or a response's JSON, and gives it back. */
export function inOwnWords<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null || ArrayBuffer.isView(data)) return data;
  const fields: Record<string, unknown> = data as Record<string, unknown>;
  for (const value of Object.values(fields)) inOwnWords(value);
  const { name, player, id, from, cause, params, message } = fields;
  if (typeof name === "string") {
    fields.name = shownName(name, String(player ?? from ?? id).startsWith("bot-"));
  }
  if (!isEnglish && typeof cause === "string" && typeof message === "string") {
    const values = params as Record<string, string | number>;
    // When it is read, since a refusal can come before the words for it.
    const get = (): string =>
      hasWords(`refusal-${cause}`) ? t(`refusal-${cause}`, values) : message;
    Object.defineProperty(fields, "message", { get });
  }
  return data;
}

export async function readJson<Data>(response: Response): Promise<Data> {
  return inOwnWords(await response.json());
}

export function shownName(name: string, isBot = false): string {
  const shown = withoutIsolates(madeUp(name, isBot) ?? "");
  if (shown && !isBot) originals.set(shown, name);
  return shown || name;
}

/** For a name that goes back to the server, so that others still read it in their own language. */
export function nameAsSent(shown: string): string {
  return originals.get(shown) ?? shown;
}

function madeUp(name: string, isBot: boolean): string | undefined {
  if (name === ERASED_NAME) return t("name-erased");
  const [first, second, more] = name.split(" ");
  if (isBot && hasWords(`name-bot-${first}`))
    return [t(`name-bot-${first}`), second].join(" ").trim();
  if (more || !hasWords(`name-mood-${first}`) || !hasWords(`name-animal-${second}`))
    return undefined;
  return t("name-made-up", { mood: t(`name-mood-${first}`), animal: t(`name-animal-${second}`) });
}
