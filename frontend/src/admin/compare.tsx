// Two rooms or sets of flags side by side, on the matches that people played.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { gamePage } from "../shell/games";
import { address } from "./address";
import { Problem, useAnswer } from "./answer";
import type { Query } from "./api";
import { Dates, QuickDates } from "./date-fields";
import { count, duration, number } from "./format";
import { Choice, Form, GAMES, Table, usualOf } from "./parts";
import { PRESET_FLAGS, Side, sideQuery, sideTitle } from "./side";
import type { ComparedFigure, Estimate, NetcodeSide } from "./types";
import { filtered, useFilters } from "./use-filters";
import { verdict } from "./verdict";

const FIGURES: [ComparedFigure, string][] = [
  ["rtt_ms", "Ping (ms)"],
  ["interp_delay_ms", "Buffer delay (ms)"],
  ["dry_per_min", "Buffer ran dry (per minute)"],
  ["corrections_per_min", "Corrections (per minute)"],
  ["jank_pct", "Jank (% of frames)"],
  ["rally_touches", "Rally length (touches)"],
];
const REALTIME_GAMES = GAMES.filter(([game]) => gamePage(game).realtime);

const USUAL: Query = {
  a_flags: PRESET_FLAGS.Steady ?? "",
  b_flags: PRESET_FLAGS.Responsive ?? "",
  game: usualOf(REALTIME_GAMES),
};

export function Compare(): JSX.Element {
  const filters = useFilters(USUAL);
  const { applied, form } = filters;
  const { from = "", to = "", game = "" } = applied;
  const isAsked = address.value.query !== null;
  const sides = isAsked ? { a: sideQuery(applied, "a"), b: sideQuery(applied, "b") } : null;
  const a = useAnswer<NetcodeSide>(sides && filtered("netcode", { ...sides.a, from, to, game }));
  const b = useAnswer<NetcodeSide>(sides && filtered("netcode", { ...sides.b, from, to, game }));
  const problem = a.error ?? b.error;
  const results = useRef<HTMLElement>(null);
  // On a phone the form fills the screen, and Compare would seem to do nothing.
  useEffect(() => {
    if (a.data && b.data) results.current?.scrollIntoView({ block: "nearest" });
  }, [a.data, b.data]);
  return (
    <>
      <Form label="Compare netcode" submit={filters.apply}>
        <div class="admin-grid">
          <Side side="a" form={form} />
          <Side side="b" form={form} />
        </div>
        <div class="admin-fields">
          <Dates form={form} />
          <Choice form={form} name="game" label="Game" choices={REALTIME_GAMES} />
        </div>
        <QuickDates filters={filters} />
        <Problem text={problem} />
        <div class="row">
          <button type="submit" class="primary">
            Compare
          </button>
        </div>
      </Form>
      {sides && !problem && (
        <section ref={results} class="card stack admin-comparison">
          {a.data && b.data ? (
            <Comparison a={a.data} b={b.data} titles={[sideTitle(sides.a), sideTitle(sides.b)]} />
          ) : (
            <p class="muted">Loading…</p>
          )}
        </section>
      )}
    </>
  );
}

interface ComparisonProps {
  a: NetcodeSide;
  b: NetcodeSide;
  titles: [string, string];
}

function Comparison({ a, b, titles }: ComparisonProps): JSX.Element {
  const rows = FIGURES.map(([name, label]) => {
    const said = verdict(a.figures[name], b.figures[name]);
    return [
      label,
      <Figure key="a" {...a.figures[name]} />,
      <Figure key="b" {...b.figures[name]} />,
      <span key="verdict" class={said.endsWith("higher") ? "admin-tag" : "muted"}>
        {said}
      </span>,
    ];
  });
  return (
    <>
      <Table
        label="Comparison"
        columns={["Figure", `A: ${titles[0]}`, `B: ${titles[1]}`, "Verdict"]}
        rows={[["Based on", basis(a), basis(b), ""], ...rows]}
      />
      <small class="muted">
        Each match is one sample, and n counts them. ± is the 95% margin of the mean, which takes at
        least 3 samples. A difference is clear when the two ranges do not meet. It may still come
        from the players or their connections, and not from the flags.
      </small>
    </>
  );
}

function basis({ matches, players, seconds }: NetcodeSide): string {
  return `${count(matches, "match", "matches")}, ${count(players, "player")}, ${duration(seconds)}`;
}

function Figure({ mean, margin, samples }: Estimate): JSX.Element {
  return (
    <>
      <b>{mean === null ? "–" : number(mean)}</b>
      {margin !== null && ` ± ${number(margin)}`} <small class="muted">n = {number(samples)}</small>
    </>
  );
}
