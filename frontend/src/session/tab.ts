// What one tab remembers across a reload. Without storage it remembers nothing.

type Key =
  | "admin_token"
  | "chat_read"
  | "dismissed"
  | "followed_event"
  | "last_result"
  | "reloaded_for"
  | "screen_token"
  | "seeking";

export function recallInTab(key: Key): string | null {
  try {
    return sessionStorage.getItem(`kickabout.${key}`);
  } catch {
    return null;
  }
}

/** Null forgets. False if it could not be stored. */
export function rememberInTab(key: Key, value: string | null): boolean {
  try {
    if (value === null) sessionStorage.removeItem(`kickabout.${key}`);
    else sessionStorage.setItem(`kickabout.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
