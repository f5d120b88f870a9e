// One match in full.

import type { JSX } from "preact";
import { flagList } from "../kit/overlay/flags";
import { gamePage, optionLabel } from "../shell/games";
import { replayPath } from "../shell/stored-match";
import { linkBackTo } from "./address";
import { Shown, useAnswer } from "./answer";
import { duration, ending, number, time } from "./format";
import { EventLinks } from "./matches";
import { Table } from "./parts";
import { SeatTable } from "./seats";
import type { MatchDetail, SeatFigure } from "./types";

const FIGURES: [SeatFigure, string][] = [
  ["seconds", "Seconds"],
  ["rtt_ms", "Ping (ms)"],
  ["jitter_ms", "Jitter (ms)"],
  ["loss_pct", "Loss (%)"],
  ["udp_pct", "On UDP (%)"],
  ["fps", "Frames/s"],
  ["interp_delay_ms", "Buffer (ms)"],
  ["dry_per_min", "Dry/min"],
  ["corrections_per_min", "Corrections/min"],
  ["jank_pct", "Jank (%)"],
];

export function MatchView({ escapedId }: { escapedId: string }): JSX.Element {
  const answer = useAnswer<MatchDetail>(`matches/${escapedId}`);
  return (
    <section class="card stack">
      <a href={linkBackTo("matches")}>Back to the matches</a>
      <Shown answer={answer}>{(match) => <Detail match={match} />}</Shown>
    </section>
  );
}

function Detail({ match }: { match: MatchDetail }): JSX.Element {
  const { title, valueLabels, realtime } = gamePage(match.game);
  const facts: [string, string | number][] = [
    ["Started", time(match.started_at)],
    ["Length", duration((Date.parse(match.ended_at) - Date.parse(match.started_at)) / 1000)],
    ["Ending", ending(match)],
    ...Object.entries(match.options).map(([name, value]): [string, string | number] => [
      optionLabel(match.game, name),
      valueLabels?.[name]?.[value] ?? value,
    ]),
    ["Rules version", match.rules_version],
    ["Id", match.id],
  ];
  return (
    <>
      <div class="row">
        <h2>
          {title} in room {match.room}
        </h2>
        <a class="admin-end" href={replayPath(match.id)}>
          Watch the replay
        </a>
      </div>
      <dl class="admin-fields">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {match.event && (
        <>
          <p>
            Played in event <code>{match.event}</code>
          </p>
          <EventLinks event={match.event} />
        </>
      )}
      <SeatTable match={match} />
      {realtime && (
        <>
          <h3>Netcode, as each player’s page reported it</h3>
          <Table
            label="Netcode figures"
            columns={["Player", "Flags", ...FIGURES.map(([, label]) => label)]}
            rows={match.netcode.map((row) => [
              <bdi key={row.seat}>{match.players.find(({ seat }) => seat === row.seat)?.name}</bdi>,
              flagList(row.flags),
              ...FIGURES.map(([name]) => number(row[name])),
            ])}
            empty="No page sent a report during this match."
            folds
          />
        </>
      )}
    </>
  );
}
