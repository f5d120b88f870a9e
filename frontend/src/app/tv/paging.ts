import { useEffect } from "preact/hooks";
import { isLively } from "../../kit/ui/motion";
import { isRightToLeft } from "../../words/language";

const PAGE_MS = 6000;
/** So that a row which the edge cut is seen whole. */
const OVERLAP = 0.15;

/** Nobody scrolls a TV, so each box that holds more than it shows turns its own pages. */
export function usePaging(): void {
  useEffect(() => {
    const timer = setInterval(() => {
      for (const box of document.querySelectorAll(".tv .scroll-box")) turnPage(box);
    }, PAGE_MS);
    return () => clearInterval(timer);
  }, []);
}

function turnPage(box: Element): void {
  const after = (at: number, shown: number, whole: number, step: number): number =>
    at + shown >= whole - 1 ? 0 : at + shown * step;
  const top = after(box.scrollTop, box.clientHeight, box.scrollHeight, 1 - OVERLAP);
  const [across, way] = [Math.abs(box.scrollLeft), isRightToLeft ? -1 : 1];
  const left = way * (top ? across : after(across, box.clientWidth, box.scrollWidth, 1));
  box.scrollTo({ top, left, behavior: isLively() ? "smooth" : "instant" });
}
