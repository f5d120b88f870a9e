// Confetti and a fanfare at the end of a match that this page saw being played.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ShownMatch } from "../../session/match";
import { play } from "../sound/play";
import { isLively } from "./motion";
import "./celebration.css";

const PIECES = 40;
const SHOWN_MS = 3000;

export function Celebration({ match }: { match: ShownMatch }): JSX.Element | null {
  const { id, seat, running, result } = match;
  const watched = useRef<string | null>(null);
  const [falling, setFalling] = useState(false);
  if (running) watched.current = id;

  useLayoutEffect(() => {
    if (!result || result.winners.length === 0 || watched.current !== id) return;
    const lost = seat !== null && !result.winners.includes(seat);
    play(lost ? "defeat" : "victory");
    setFalling(!lost && isLively());
    const timer = setTimeout(() => setFalling(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [id, !result]);

  if (!falling || running) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i
          key={piece}
          class={`seat-${piece % 7}`}
          style={{ left: `${(piece * 100) / PIECES}%`, "--luck": (piece * piece * 0.618) % 1 }}
        />
      ))}
    </div>
  );
}
