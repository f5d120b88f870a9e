// A round robin's results. 128 entrants have 16,384 cells, so only those near the view are drawn.

import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Standing } from "../../generated/protocol";
import { t } from "../../words/say";
import {
  type DisplayProps,
  EntryName,
  ScrollBox,
  Tag,
  titleOf,
  useEntries,
  useMarks,
} from "./display";
import { includes } from "./entries";
import { type Span, spanOf } from "./span";
import "./cross-table.css";

const CELL_REM = 2;

interface Result {
  sign: string;
  meaning: string;
  look?: string;
}

/** By the letters of `Standing.results`. */
function resultsByLetter(): Map<string, Result> {
  const result = (name: string, look?: string, sign = t(`column-short-${name}`)): Result => ({
    sign,
    meaning: t(`cross-says-${name}`),
    look,
  });
  return new Map([
    ["w", result("won", "cross-won")],
    ["d", result("drawn", "cross-drawn")],
    ["l", result("lost", "cross-lost")],
    ["+", result("got", "cross-won", "+")],
    ["-", result("gave", "cross-lost", "−")],
    ["0", result("void", undefined, "0")],
    [".", result("unplayed", undefined, "·")],
  ]);
}

export function CrossTable({ event, me }: DisplayProps): JSX.Element {
  const marks = useMarks(event.standings);
  const { standings } = useEntries(event);
  const box = useRef<HTMLDivElement>(null);
  const own = standings.findIndex((one) => includes(one, me));
  useLayoutEffect(() => {
    // With a few rows above it.
    box.current?.scrollTo(0, (own - 3) * cellPx());
  }, [me]);
  const [[top, bottom], [left, right]] = useSpans(box, standings.length);
  const results = resultsByLetter();
  const opponents = standings.slice(left, right);
  const place = { "--cell": `${CELL_REM}rem`, "--count": standings.length };
  return (
    <div class="cross-table">
      <ScrollBox label={t("cross-title")} box={box}>
        <div class="cross-sheet" style={{ ...place, "--top": top, "--left": left }}>
          <table
            aria-label={t("cross-title")}
            aria-rowcount={standings.length + 1}
            aria-colcount={standings.length + 1}
          >
            <thead>
              <tr aria-rowindex={1}>
                <td aria-colindex={1} />
                {opponents.map((one, column) => (
                  <th key={column} scope="col" aria-colindex={left + column + 2}>
                    <div class="entrant-line" title={titleOf(one)}>
                      <EntryName of={one} marks={marks} />
                    </div>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {standings.slice(top, bottom).map((one, row) => (
                // Keyed by place, so that a change of ranks rewrites cells and moves none.
                <tr
                  key={top + row}
                  aria-rowindex={top + row + 2}
                  aria-current={includes(one, me) || undefined}
                >
                  <th scope="row" aria-colindex={1}>
                    <div class="entrant-line" title={titleOf(one)}>
                      <small class="muted">{one.rank}</small> <EntryName of={one} marks={marks} />
                      {includes(one, me) && <Tag is="you" />}
                    </div>
                  </th>
                  {[...(one.results ?? "").slice(left, right)].map((letter, column) =>
                    cell(results.get(letter), left + column),
                  )}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </ScrollBox>
      <Legend standings={standings} />
    </div>
  );
}

/** Where an entrant meets themselves there is no result. */
function cell(result: Result | undefined, column: number): JSX.Element {
  return (
    <td
      key={column}
      class={result ? result.look : "cross-self"}
      aria-colindex={column + 2}
      aria-label={result?.meaning}
    >
      {result?.sign}
    </td>
  );
}

function Legend({ standings }: { standings: Standing[] }): JSX.Element {
  const used = [...resultsByLetter()].filter(
    ([letter]) =>
      "wdl".includes(letter) || standings.some(({ results }) => results?.includes(letter)),
  );
  return (
    <ul class="cross-legend muted" aria-label={t("cross-key")}>
      <li>
        {t(
          standings.some(({ team }) => typeof team === "number")
            ? "cross-team-row"
            : "cross-player-row",
        )}
      </li>
      {used.map(([letter, { sign, meaning, look }]) => (
        <li key={letter}>
          <b class={look}>{sign}</b> {meaning}
        </li>
      ))}
    </ul>
  );
}

function cellPx(): number {
  return CELL_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** The rows and the columns to draw, as the box scrolls and changes size. */
function useSpans(box: RefObject<HTMLElement | null>, count: number): [Span, Span] {
  const [spans, setSpans] = useState<[Span, Span]>([spanOf(count, 0, 0), spanOf(count, 0, 0)]);
  useLayoutEffect(() => {
    const frame = box.current;
    if (!frame) return;
    const measure = (): void => {
      const size = cellPx();
      const rows = spanOf(count, frame.scrollTop / size, frame.clientHeight / size);
      // From right to left, it counts downwards from 0.
      const columns = spanOf(count, Math.abs(frame.scrollLeft) / size, frame.clientWidth / size);
      setSpans((old) => (String(old) === String([rows, columns]) ? old : [rows, columns]));
    };
    measure();
    const sizes = new ResizeObserver(measure);
    sizes.observe(frame);
    frame.addEventListener("scroll", measure, { passive: true });
    return () => {
      sizes.disconnect();
      frame.removeEventListener("scroll", measure);
    };
  }, [count]);
  return spans;
}
