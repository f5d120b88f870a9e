// What the browser remembers. Where storage is missing or full, it lasts as long as the page.

type Key =
  | "token"
  | "name"
  | "name_asked"
  | "muted_players"
  | "smoothing"
  | "sound"
  | "bot_level"
  | "way_back"
  | "clubs"
  | "key_names"
  | `guest.${number}`
  | `keys.${string}`;

const unstored = new Map<Key, string>();

export function recall(key: Key): string | undefined {
  return unstored.get(key) ?? stored(key);
}

/** Only what is in storage, which all tabs share. */
export function stored(key: Key): string | undefined {
  try {
    return localStorage.getItem(`kickabout.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: Key, value: string): void {
  try {
    localStorage.setItem(`kickabout.${key}`, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}
