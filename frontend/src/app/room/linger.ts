import { useLayoutEffect, useState } from "preact/hooks";
import type { ShownMatch } from "../../session/match";

/** The match while it runs, and for `ms` after an end that this page saw. */
export function useLingering(match: ShownMatch | null, ms: number): ShownMatch | null {
  const [seen, setSeen] = useState<string | null>(null);
  useLayoutEffect(() => {
    if (match?.running) return setSeen(match.id);
    const timer = setTimeout(() => setSeen(null), ms);
    return () => clearTimeout(timer);
  }, [match?.id, match?.running]);
  return match && (match.running || match.id === seen) ? match : null;
}
