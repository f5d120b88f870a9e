import { useLayoutEffect } from "preact/hooks";

/** Puts `words` before the tab's title, for someone who is in another tab. */
export function useTitleCall(words: string | false | null): void {
  useLayoutEffect(() => {
    if (!words) return;
    const prefix = `${words} · `;
    document.title = prefix + document.title;
    return () => {
      document.title = document.title.replace(prefix, "");
    };
  }, [words]);
}
