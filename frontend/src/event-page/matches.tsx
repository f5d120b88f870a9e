// An event's matches, newest first, each leading to its replay.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Standing } from "../generated/protocol";
import { TeamMark } from "../kit/ui/team";
import { type Marks, marked } from "../session/marks";
import { People, Tag, useMarks } from "../shell/event/display";
import { endedAt, replayPath, resultOf, type StoredMatch } from "../shell/stored-match";
import { hasWon, playersOf, ranking, type Side, verdictOfSide } from "../shell/verdict";
import { t } from "../words/say";
import type { StoredEvent } from "./follow";

/** An event can have thousands. */
const PAGE_SIZE = 24;
const MOST_SIDES = 4;

export function Matches({ event, me }: { event: StoredEvent; me?: string }): JSX.Element {
  const { standings, matches, state } = event;
  const marks = useMarks(standings);
  const entrants = useMemo(() => new Map(standings.map((one) => [one.player, one])), [standings]);
  const [{ player, page }, setView] = useView();
  const found = matches
    .filter(({ players }) => !player || players.some(({ id }) => id === player))
    .reverse();
  const pages = Math.ceil(found.length / PAGE_SIZE);
  const heading = useRef<HTMLHeadingElement>(null);
  const turnTo = (page: number): void => {
    setView({ player, page });
    heading.current?.focus();
  };
  // By name, so that the list keeps its order while the ranks change. The reader comes first.
  const choices = [...standings].sort(
    (a, b) => +(b.player === me) - +(a.player === me) || a.name.localeCompare(b.name),
  );
  const labelOf = (one: Standing): string => {
    const name = marked(one, marks);
    if (one.player === me) return t("record-name-you", { name });
    return one.bot ? t("record-name-bot", { name }) : name;
  };
  return (
    <section class="card stack event-page-matches">
      <div class="row">
        <h2 ref={heading} tabIndex={-1}>
          {t("record-match-count", { count: found.length })}
        </h2>
        <select
          aria-label={t("record-whose")}
          value={player}
          onChange={({ currentTarget }) => setView({ player: currentTarget.value, page: 0 })}
        >
          <option value="">{t("record-everyone")}</option>
          {choices.map((one) => (
            <option key={one.player} value={one.player}>
              {labelOf(one)}
            </option>
          ))}
        </select>
      </div>
      {found.length === 0 ? (
        <p class="muted">{state === "running" ? t("record-none-yet") : t("record-none")}</p>
      ) : (
        <ul aria-label={t("record-matches")}>
          {found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((match) => (
            <Match key={match.id} {...{ match, entrants, marks, me }} sought={player || me} />
          ))}
        </ul>
      )}
      {pages > 1 && (
        <nav class="row" aria-label={t("record-pages")}>
          <button type="button" disabled={page === 0} onClick={() => turnTo(page - 1)}>
            {t("record-newer")}
          </button>
          <span class="muted">{t("record-page", { page: page + 1, pages })}</span>
          <button type="button" disabled={page + 1 >= pages} onClick={() => turnTo(page + 1)}>
            {t("record-older")}
          </button>
        </nav>
      )}
    </section>
  );
}

interface View {
  /** Empty for everyone. */
  player: string;
  page: number;
}

/** Kept in the browser's history, so that Back from a replay finds the same list. */
function useView(): [View, (view: View) => void] {
  const [view, setView] = useState<View>(history.state?.matches ?? { player: "", page: 0 });
  useEffect(() => history.replaceState({ matches: view }, ""), [view]);
  return [view, setView];
}

interface MatchProps {
  match: StoredMatch;
  entrants: Map<string, Standing>;
  marks: Marks;
  me?: string;
  /** Named even at a crowded table. */
  sought?: string;
}

function Match({ match, entrants, marks, me, sought }: MatchProps): JSX.Element {
  const result = resultOf(match);
  const sides = ranking(result);
  const isOn = (side: Side, id?: string): boolean =>
    playersOf(result, side).some(({ player }) => player === id);
  const named = sides.filter((side, place) => place < MOST_SIDES || isOn(side, sought));
  const unnamed = sides.length - named.length;
  return (
    <li>
      <a href={replayPath(match.id)}>
        {named.map((side) => {
          // Under the names in the standings, whatever they were called then.
          const people = playersOf(result, side).map((one) => entrants.get(one.player) ?? one);
          return (
            <p
              key={side.seats[0]}
              class={hasWon(result, side) ? "entrant-line winner" : "entrant-line"}
            >
              {side.team !== null && <TeamMark team={side.team} named />}
              <People of={people} marks={marks} />
              {isOn(side, me) && <Tag is="you" />}{" "}
              <small class="muted">{verdictOfSide(result, side)}</small> <b>{side.score}</b>
            </p>
          );
        })}
        {unnamed > 0 && <p class="muted">{t("tables-more-sides", { count: unnamed })}</p>}
        <footer>
          <small class="muted">{endedAt(match)}</small>{" "}
          <small class="to-replay">{t("recent-replay")}</small>
        </footer>
      </a>
    </li>
  );
}
