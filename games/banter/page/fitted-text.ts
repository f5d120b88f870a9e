import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A narrower sheet is on a phone, where it is better to scroll. */
const WIDE_PX = 700;
const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];

/** Sets `--fit` on a sheet so that all of it is in sight, since nobody can scroll a TV. */
export function useFittedText(): RefObject<HTMLElement | null> {
  const sheet = useRef<HTMLElement>(null);
  const fit = (): void => {
    const shown = sheet.current;
    if (!shown) return;
    for (const scale of SCALES) {
      shown.style.setProperty("--fit", String(scale));
      if (shown.clientWidth < WIDE_PX || shown.scrollHeight <= shown.clientHeight) return;
    }
  };
  useLayoutEffect(fit);
  useLayoutEffect(() => {
    window.addEventListener("resize", fit);
    return () => window.removeEventListener("resize", fit);
  }, []);
  return sheet;
}
