// How a match ended, in words.

import type { ComponentChildren, JSX } from "preact";
import type { LeftBy, MatchOver, MatchPlayer } from "../generated/protocol";
import { Name } from "../kit/ui/name";
import { TeamMark, teamName } from "../kit/ui/team";
import type { Marks, Person } from "../session/marks";
import { rich, richList, t } from "../words/say";
import { isDraw, winningTeam } from "./verdict";

const MOST_NAMES = 4;

const EXITS: LeftBy[] = ["resigned", "left", "removed", "absent"];

interface OutcomeProps {
  result: MatchOver;
  marks: Marks;
  /** The reader's own. */
  seat?: number | null;
}

export function Headline({ result, marks, seat = null }: OutcomeProps): ComponentChildren {
  const { winners, players, reason } = result;
  if (reason === "abandoned") return t("outcome-abandoned");
  if (winners.length === 0) return t(isDraw(result) ? "outcome-draw" : "outcome-nobody");
  const team = winningTeam(result);
  const isOwn = seat !== null && winners.includes(seat);
  if (team !== null) {
    return (
      <>
        <TeamMark team={team} />{" "}
        {isOwn ? t("outcome-own-team") : t("outcome-team", { team: teamName(team) })}
      </>
    );
  }
  if (isOwn) return t(winners.length === 1 ? "outcome-own" : "outcome-own-shared");
  const names = <Names of={players.filter((_, place) => winners.includes(place))} marks={marks} />;
  return rich("outcome-winners", { names, count: winners.length });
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
  const exits = EXITS.flatMap((exit) => {
    const people = result.players.filter(({ left_by }) => left_by === exit);
    if (people.length === 0) return [];
    const names = <Names of={people} marks={marks} />;
    return <p key={exit}>{rich(`outcome-exit-${exit}`, { names, count: people.length })}</p>;
  });
  const { reason, winners } = result;
  const early = reason === "resigned" || reason === "forfeit";
  const withheld = reason === "finished" && winners.length === 0 && !isDraw(result);
  return (
    <>
      {exits}
      {early && exits.length === 0 && <p>{unrecordedExit(result, marks)}</p>}
      {reason === "abandoned" && <p>{t("outcome-stopped")}</p>}
      {withheld && <p>{t("outcome-withheld")}</p>}
    </>
  );
}

/** An older record has only the match's reason. */
function unrecordedExit({ reason, players, winners }: MatchOver, marks: Marks): ComponentChildren {
  const losers = players.filter((_, seat) => !winners.includes(seat));
  const resigned = reason === "resigned";
  if (losers.length !== 1) return t(resigned ? "outcome-by-resignation" : "outcome-by-forfeit");
  const names = <Names of={losers} marks={marks} />;
  return rich(resigned ? "outcome-exit-resigned" : "outcome-forfeited", { names, count: 1 });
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
export function Shares({ of, marks }: { of: MatchPlayer; marks: Marks }): ComponentChildren {
  const shares = [of, ...of.earlier].map((holder) =>
    rich(holder === of ? "played-last" : "played-earlier", {
      name: <Name of={holder} marks={marks} />,
      percent: holder.played_pct,
    }),
  );
  if (of.stand_in_pct > 0) shares.push(t("played-stand-in", { percent: of.stand_in_pct }));
  return richList(shares, "comma");
}

/** "Ada, Bo and Cy", or for a crowd "Ada, Bo, Cy and 60 others". */
export function Names({ of, marks }: { of: Person[]; marks: Marks }): ComponentChildren {
  const named = of.length > MOST_NAMES ? of.slice(0, MOST_NAMES - 1) : of;
  const names = named.map((person) => <Name key={person.player} of={person} marks={marks} />);
  const count = of.length - named.length;
  return richList(count > 0 ? [...names, t("outcome-others", { count })] : names);
}
