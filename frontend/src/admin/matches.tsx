// Searching, paging and exporting the stored matches.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { eventPath } from "../shell/event/link";
import { gamePage } from "../shell/games";
import { go, linkTo } from "./address";
import { Shown, useAnswer } from "./answer";
import { download, messageOf } from "./api";
import { FilterForm, MATCH_FIELDS } from "./filter-form";
import { ending, time } from "./format";
import { Pager } from "./pager";
import { Table } from "./parts";
import { SeatLine } from "./seats";
import type { Match, MatchPage } from "./types";
import { filtered, useFilters } from "./use-filters";

const PAGE_SIZE = "25";
const COLUMNS = ["Ended", "Game", "Players", "Room", "Ending", "Match"];
const EXPORTS: [file: string, title: string, hint: string][] = [
  ["players.csv", "Export CSV", "A row for each player of each match, with local times"],
  ["matches.csv", "Export wide CSV", "A row for each match, with columns for every seat, in UTC"],
  ["matches.jsonl", "Export JSON Lines", "A line for each match"],
];

/** The ways from a match or a room to its event. */
export function EventLinks({ event }: { event: string }): JSX.Element {
  return (
    <div class="row">
      <a href={linkTo("matches", { event })}>The event’s matches</a>
      <a href={eventPath(event)}>The event’s page</a>
    </div>
  );
}

export function Matches(): JSX.Element {
  const filters = useFilters();
  // `pages` holds a cursor for each page after the first, up to the one on show.
  const { pages, ...query } = filters.applied;
  const cursors = pages?.split(" ") ?? [];
  const page = { limit: PAGE_SIZE, cursor: cursors.at(-1) ?? "" };
  const answer = useAnswer<MatchPage>(filtered("matches", { ...query, ...page }));
  const exporting = useSignal(false);
  const exportProblem = useSignal<string | null>(null);
  const apply = (chosen = filters.form.value): void => {
    exportProblem.value = null;
    filters.apply({ ...chosen, pages: "" });
  };
  const save = (file: string): void => {
    // The list then shows what the file holds.
    apply();
    exporting.value = true;
    download(filtered(file, filters.form.value), `kickabout-${file}`)
      .catch((fault) => (exportProblem.value = messageOf(fault)))
      .finally(() => (exporting.value = false));
  };
  return (
    <>
      <FilterForm
        label="Search matches"
        filters={{ ...filters, apply }}
        fields={[...MATCH_FIELDS, "bots"]}
        action="Search"
        problem={answer.error ?? exportProblem.value}
      >
        <div class="row admin-end">
          {EXPORTS.map(([file, title, hint]) => (
            <button
              key={file}
              type="button"
              class="small"
              title={hint}
              disabled={exporting.value}
              onClick={() => save(file)}
            >
              {title}
            </button>
          ))}
        </div>
      </FilterForm>
      {!answer.error && (
        <section class="card stack">
          <Shown answer={answer}>
            {({ matches, next }) => (
              <>
                <Table
                  label="Matches"
                  columns={COLUMNS}
                  rows={matches.map(cells)}
                  empty="No matches found."
                  folds
                />
                <Pager
                  cursors={cursors}
                  next={next}
                  labels={["Newer", "Older"]}
                  turnTo={(trail) => go("matches", { ...query, pages: trail.join(" ") })}
                />
              </>
            )}
          </Shown>
        </section>
      )}
    </>
  );
}

function cells(match: Match): ComponentChildren[] {
  const { id, game, room, event, ended_at } = match;
  return [
    time(ended_at),
    gamePage(game).title,
    <SeatLine key="seats" match={match} />,
    <>
      {room} {event && <small class="muted">event</small>}
    </>,
    ending(match),
    <a key={id} href={`#match/${encodeURIComponent(id)}`}>
      Details
    </a>,
  ];
}
