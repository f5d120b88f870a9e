// What a result means for each who played, the same on every screen.

import type { MatchOver, MatchPlayer } from "../generated/protocol";
import { stateName } from "../session/people";
import { t } from "../words/say";

/** A team, or in a game without teams one seat. */
export interface Side {
  team: number | null;
  seats: number[];
  score: number;
}

/** Both lists are by seat. Teams come in their order, and lone seats in theirs. */
export function sidesOf(scores: number[], teams: (number | null)[] = []): Side[] {
  const sides: Side[] = [];
  scores.forEach((score, seat) => {
    const team = teams[seat] ?? null;
    const side = sides[team ?? seat] ?? { team, seats: [], score };
    side.seats.push(seat);
    sides[team ?? seat] = side;
  });
  // A team may have had nobody.
  return sides.filter(Boolean);
}

export function sidesIn({ scores, players }: MatchOver): Side[] {
  return sidesOf(
    scores,
    players.map(({ team }) => team),
  );
}

export function playersOf({ players }: MatchOver, { seats }: Side): MatchPlayer[] {
  return seats.flatMap((seat) => players[seat] ?? []);
}

export function hasWon({ winners }: MatchOver, { seats }: Side): boolean {
  return seats.some((seat) => winners.includes(seat));
}

/** Null without teams, and unless exactly one has won. */
export function winningTeam({ winners, players }: MatchOver): number | null {
  const [team = null, ...others] = new Set(winners.map((seat) => players[seat]?.team));
  return others.length === 0 ? team : null;
}

/** A match also has no winner when the side that won by the game's rules may not be credited. */
export function isDraw(result: MatchOver): boolean {
  const { reason, winners, players, scores } = result;
  if (reason !== "finished" || winners.length > 0) return false;
  const leaders = sidesIn(result).filter(({ score }) => score === Math.max(...scores));
  return leaders.length > 1 && players.every(({ left_by }) => !left_by);
}

/** The outcome, then `score` if there is one, then how the seat was left: "Lost 0 – 1 · resigned". */
export function verdictOf(result: MatchOver, seat: number, score = ""): string {
  const outcome = `${outcomeOf(result, seat)} ${score}`.trim();
  const exit = result.players[seat]?.left_by;
  return exit ? `${outcome} · ${stateName(exit)}` : outcome;
}

/** A team fares as the member who fared best. */
export function verdictOfSide(result: MatchOver, { seats }: Side): string {
  const won = seats.find((seat) => result.winners.includes(seat));
  const stayed = seats.find((seat) => !result.players[seat]?.left_by);
  return verdictOf(result, won ?? stayed ?? seats[0] ?? 0);
}

function outcomeOf(result: MatchOver, seat: number): string {
  if (result.winners.includes(seat)) return t("verdict-won");
  if (result.reason === "abandoned") return t("verdict-abandoned");
  const team = winningTeam(result);
  if (team !== null && team === result.players[seat]?.team) return t("verdict-team-won");
  if (result.winners.length > 0) return t("verdict-lost");
  return isDraw(result) ? t("verdict-drawn") : t("verdict-no-winner");
}

/** Winners first, and then by score. */
export function ranking(result: MatchOver): Side[] {
  const won = (side: Side): number => Number(hasWon(result, side));
  return sidesIn(result).sort((a, b) => won(b) - won(a) || b.score - a.score);
}
