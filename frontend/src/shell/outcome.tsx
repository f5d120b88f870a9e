// How a match ended, in words.

import type { ComponentChildren, JSX } from "preact";
import type { LeftBy, MatchOver, MatchPlayer } from "../generated/protocol";
import { Name } from "../kit/ui/name";
import { TeamMark, teamName } from "../kit/ui/team";
import type { Marks, Person } from "../session/marks";
import { isDraw, winningTeam } from "./verdict";

const MOST_NAMES = 4;

/** For one person, and for several. */
const EXITS: Record<LeftBy, [string, string]> = {
  resigned: ["resigned", "resigned"],
  left: ["left", "left"],
  removed: ["was removed", "were removed"],
  absent: ["was absent", "were absent"],
};

interface OutcomeProps {
  result: MatchOver;
  marks: Marks;
  /** The reader's own. */
  seat?: number | null;
}

export function Headline({ result, marks, seat = null }: OutcomeProps): JSX.Element {
  const { winners, players, reason } = result;
  if (reason === "abandoned") return <>Match abandoned</>;
  if (winners.length === 0) return <>{isDraw(result) ? "A draw" : "Nobody wins"}</>;
  const team = winningTeam(result);
  if (team !== null) {
    return seat !== null && winners.includes(seat) ? (
      <>
        <TeamMark team={team} /> Your team wins!
      </>
    ) : (
      <>
        <TeamLabel team={team} /> wins
      </>
    );
  }
  if (seat !== null && winners.includes(seat)) {
    return <>{winners.length === 1 ? "You win!" : "You share the win!"}</>;
  }
  return (
    <>
      <Names of={players.filter((_, place) => winners.includes(place))} marks={marks} />
      {winners.length === 1 ? " wins" : " win"}
    </>
  );
}

export function TeamLabel({ team }: { team: number }): JSX.Element {
  return (
    <>
      <TeamMark team={team} /> {teamName(team)}
    </>
  );
}

/** Who did not stay to the end, and why nobody won. */
export function Ending({ result, marks }: OutcomeProps): JSX.Element {
  const exits = Object.entries(EXITS).flatMap(([exit, [one, several]]) => {
    const people = result.players.filter(({ left_by }) => left_by === exit);
    if (people.length === 0) return [];
    return (
      <p key={exit}>
        <Names of={people} marks={marks} /> {people.length === 1 ? one : several}
      </p>
    );
  });
  const { reason, winners } = result;
  const early = reason === "resigned" || reason === "forfeit";
  const withheld = reason === "finished" && winners.length === 0 && !isDraw(result);
  return (
    <>
      {exits}
      {early && exits.length === 0 && <p>{unrecordedExit(result, marks)}</p>}
      {reason === "abandoned" && <p>Stopped early, with no winner</p>}
      {withheld && <p>A win is for one who stays, plays at least half, and removes nobody</p>}
    </>
  );
}

/** An older record has only the match's reason. */
function unrecordedExit({ reason, players, winners }: MatchOver, marks: Marks): ComponentChildren {
  const losers = players.filter((_, seat) => !winners.includes(seat));
  if (losers.length !== 1) return reason === "resigned" ? "By resignation" : "By forfeit";
  return (
    <>
      <Names of={losers} marks={marks} /> {reason === "resigned" ? "resigned" : "forfeited"}
    </>
  );
}

/** Whether anyone but its last holder played in the seat. */
export function wasShared({ bot, earlier, stand_in_pct }: MatchPlayer): boolean {
  return earlier.length > 0 || (!bot && stand_in_pct > 0);
}

/** That a stand-in played on for one who left goes without saying. */
export function hasTellingShares(player: MatchPlayer): boolean {
  return player.left_by ? player.earlier.length > 0 : wasShared(player);
}

/** "Cy played 30%, Bo 60% before, a stand-in or the clock 10%" */
export function Shares({ of, marks }: { of: MatchPlayer; marks: Marks }): JSX.Element {
  return (
    <>
      <Name of={of} marks={marks} /> played {of.played_pct}%
      {of.earlier.map((holder, place) => (
        <span key={place}>
          , <Name of={holder} marks={marks} /> {holder.played_pct}% before
        </span>
      ))}
      {of.stand_in_pct > 0 && `, a stand-in or the clock ${of.stand_in_pct}%`}
    </>
  );
}

/** "Ada, Bo and Cy", or for a crowd "Ada, Bo, Cy and 60 others". */
export function Names({ of, marks }: { of: Person[]; marks: Marks }): JSX.Element {
  const named = of.length > MOST_NAMES ? of.slice(0, MOST_NAMES - 1) : of;
  return (
    <>
      {named.map((person, place) => (
        <span key={person.player}>
          {place > 0 && (place === of.length - 1 ? " and " : ", ")}
          <Name of={person} marks={marks} />
        </span>
      ))}
      {named !== of && ` and ${of.length - named.length} others`}
    </>
  );
}
