// Searching, paging and exporting the stored matches.

import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { eventPath } from "../shell/event/link";
import { gamePage } from "../shell/games";
import { Problem, refresh, Shown, useAnswer } from "./answer";
import { download, messageOf, type Query, withQuery, zone } from "./api";
import { Filters } from "./filters";
import { ending, time } from "./format";
import { Pager } from "./pager";
import { Form, Table, ZoneNote } from "./parts";
import { SeatLine } from "./seats";
import type { Match, MatchPage } from "./types";

const PAGE_SIZE = "25";
const COLUMNS = ["Ended", "Game", "Players", "Room", "Ending", "Match"];

// These outlive the view, so that coming back from a match finds the same page.
const form = signal<Query>({});
/** `cursors` holds one for each page after the first, up to the one on show. */
const search = signal<{ filters: Query; cursors: string[] }>({ filters: {}, cursors: [] });

export function searchFor(filters: Query): void {
  form.value = filters;
  search.value = { filters, cursors: [] };
  refresh();
}

/** The ways from a match or a room to its event. */
export function EventLinks({ event }: { event: string }): JSX.Element {
  return (
    <div class="row">
      {/* biome-ignore lint/a11y/useValidAnchor: it leads to the list, and sets its filter on the way */}
      <a href="#matches" onClick={() => searchFor({ event })}>
        The event’s matches
      </a>
      <a href={eventPath(event)}>The event’s page</a>
    </div>
  );
}

export function Matches(): JSX.Element {
  const { filters, cursors } = search.value;
  const answer = useAnswer<MatchPage>(
    withQuery("matches", { ...filters, tz: zone, limit: PAGE_SIZE, cursor: cursors.at(-1) ?? "" }),
  );
  const exporting = useSignal(false);
  const exportProblem = useSignal<string | null>(null);
  const apply = (chosen: Query): void => {
    exportProblem.value = null;
    searchFor(chosen);
  };
  const save = (extension: string): void => {
    // The list then shows what the file holds.
    apply(form.value);
    exporting.value = true;
    const path = withQuery(`matches.${extension}`, { ...form.value, tz: zone });
    download(path, `kickabout-matches.${extension}`)
      .catch((fault) => (exportProblem.value = messageOf(fault)))
      .finally(() => (exporting.value = false));
  };
  return (
    <>
      <Form label="Search matches" submit={() => apply(form.value)}>
        <Filters form={form} />
        <Problem text={answer.error ?? exportProblem.value} />
        <div class="row">
          <button type="submit" class="primary">
            Search
          </button>
          <button type="button" onClick={() => apply({})}>
            Clear
          </button>
          <div class="row admin-end">
            <button type="button" disabled={exporting.value} onClick={() => save("csv")}>
              Export CSV
            </button>
            <button type="button" disabled={exporting.value} onClick={() => save("jsonl")}>
              Export JSON Lines
            </button>
          </div>
        </div>
        <ZoneNote />
      </Form>
      {!answer.error && (
        <section class="card stack">
          <Shown answer={answer}>{(page) => <Results page={page} />}</Shown>
        </section>
      )}
    </>
  );
}

function Results({ page: { matches, next } }: { page: MatchPage }): JSX.Element {
  const { filters, cursors } = search.value;
  const turnTo = (trail: string[]): void => {
    search.value = { filters, cursors: trail };
  };
  return (
    <>
      <Table
        label="Matches"
        columns={COLUMNS}
        rows={matches.map(cells)}
        empty="No matches found."
        folds
      />
      <Pager cursors={cursors} next={next} labels={["Newer", "Older"]} turnTo={turnTo} />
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
