import type { JSX } from "preact";
import type { Edges, Lineup } from "../generated/api";
import { teamName } from "../kit/ui/team";
import { gamePage } from "../shell/games";
import { count, during, share } from "./format";
import { Meter } from "./meter";
import { Table } from "./parts";
import { Question } from "./question";

export function Edge(): JSX.Element {
  return (
    <Question<Edges>
      title="Does a seat or a side have an edge?"
      route="edge"
      fields={["dates", "game", "room", "reason", "botsToo"]}
      // Who wins when the other leaves says nothing of a seat.
      usual={{ reason: "finished" }}
    >
      {(edges) => <Lineups {...edges} />}
    </Question>
  );
}

function Lineups({ period, lineups }: Edges): JSX.Element {
  if (lineups.length === 0) return <p class="muted">No match had one winner, {during(period)}.</p>;
  return (
    <>
      <p class="muted">
        Shares of the wins, {during(period)}. The dashed line is a fair share. A side has an edge
        when all of its 95% margin lies beyond that line.
      </p>
      {lineups.map((lineup) => (
        <Sides key={`${lineup.game} ${lineup.teams} ${lineup.sides.length}`} {...lineup} />
      ))}
      <small class="muted">
        Draws and shared wins are left out. One fair side in 20 falls outside its margin by chance,
        and an edge may come from who sits there.
      </small>
    </>
  );
}

function Sides({ game, teams, matches, sides }: Lineup): JSX.Element {
  const title = `${gamePage(game).title}, ${count(sides.length, teams ? "team" : "seat")}`;
  const fair = 1 / sides.length;
  // Among many sides, every share is small.
  const widest = Math.max(2 * fair, ...sides.map(({ high }) => high));
  return (
    <div class="admin-meters">
      <h3>
        {title} <span class="muted">· {count(matches, "match", "matches")}</span>
      </h3>
      <Table
        label={title}
        columns={["Side", "Share of wins", "Verdict"]}
        rows={sides.map(({ won, low, high }, side) => [
          teams ? teamName(side) : `Seat ${side + 1}`,
          <>
            <Meter
              parts={[{ colour: 4, share: won / matches / widest }]}
              interval={[low / widest, high / widest]}
              mark={fair / widest}
            />
            <b>{share(won, matches)}</b>{" "}
            <small class="muted">
              {share(low, 1)} to {share(high, 1)}, {count(won, "win")}
            </small>
          </>,
          low > fair || high < fair ? (
            <span class="admin-tag">{low > fair ? "ahead" : "behind"}</span>
          ) : (
            <span class="muted">no clear edge</span>
          ),
        ])}
      />
    </div>
  );
}
