import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Marks } from "../../session/marks";
import { t } from "../../words/say";
import {
  centreIn,
  type DisplayProps,
  EntryName,
  ScrollBox,
  Tag,
  titleOf,
  useEntries,
  useMarks,
} from "./display";
import { includes } from "./entries";
import { type Fate, type Line, roundsOf, tableOfInterest } from "./rounds";
import "./bracket.css";

/** With more, a table is hard to find by scrolling. */
const FEW_ROUNDS = 3;
const SOUGHT = "[data-sought]";
const FINAL = ".bracket-round:last-child .bracket-table";

const SIGNS: Partial<Record<Fate, string>> = { won: "★", through: "✓", out: "✕" };

export function Bracket({ event, me }: DisplayProps): JSX.Element {
  const marks = useMarks(event.standings);
  const rounds = roundsOf(useEntries(event));
  const sought = tableOfInterest(rounds, me);
  const box = useRef<HTMLDivElement>(null);
  const ownRound = rounds.findLastIndex(({ tables }) => tables.flat().some((it) => isOf(it, me)));
  const scrollTo = (selector: string): void => {
    const table = box.current?.querySelector(selector);
    const part = table?.querySelector("[aria-current]") ?? table;
    if (box.current && part) centreIn(box.current, part);
  };
  // Only when the reader moves on, or it would pull them from whatever they are looking at.
  useLayoutEffect(() => scrollTo(SOUGHT), [ownRound]);
  return (
    <div class="bracket-frame">
      <ScrollBox label={t("bracket-title")} box={box}>
        <div class="bracket">
          {rounds.map(({ title, tables }) => (
            <div key={title} class="bracket-round">
              <h3>{title}</h3>
              <ol aria-label={title}>
                {tables.map((lines, place) => (
                  <li key={place}>
                    <div class="bracket-table" data-sought={lines === sought || undefined}>
                      {lines.map((line, row) => (
                        <Seat key={row} line={line} marks={marks} own={isOf(line, me)} />
                      ))}
                    </div>
                  </li>
                ))}
              </ol>
            </div>
          ))}
        </div>
      </ScrollBox>
      {rounds.length > FEW_ROUNDS && (
        <div class="row">
          {ownRound >= 0 && (
            <button type="button" class="small" onClick={() => scrollTo(SOUGHT)}>
              {t("bracket-find-mine")}
            </button>
          )}
          <button type="button" class="small" onClick={() => scrollTo(FINAL)}>
            {t("bracket-find-final")}
          </button>
        </div>
      )}
    </div>
  );
}

function isOf(line: Line, player: DisplayProps["me"]): boolean {
  return typeof line !== "string" && includes(line.entrant, player);
}

function Seat({ line, marks, own }: { line: Line; marks: Marks; own: boolean }): JSX.Element {
  if (typeof line === "string") return <p class="bracket-vacant muted">{line}</p>;
  const { entrant, fate } = line;
  const sign = SIGNS[fate];
  const meaning = sign && t(`bracket-fate-${fate}`);
  return (
    <p
      class={`entrant-line bracket-${fate}`}
      aria-current={own || undefined}
      title={titleOf(entrant)}
    >
      <EntryName of={entrant} marks={marks} />
      {own && <Tag is="you" />}
      {entrant.bot && <Tag is="bot" />}
      {sign && (
        <span class="bracket-fate" role="img" aria-label={meaning} title={meaning}>
          {sign}
        </span>
      )}
    </p>
  );
}
