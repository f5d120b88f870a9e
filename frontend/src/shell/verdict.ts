// What a result means for each who played, the same on every screen.

import type { MatchOver } from "../generated/protocol";

/** A match also has no winner when the seat that won by the game's rules may not be credited. */
export function isDraw({ reason, winners, players, scores }: MatchOver): boolean {
  if (reason !== "finished" || winners.length > 0) return false;
  const best = Math.max(...scores);
  const leaders = players.flatMap(({ team }, seat) =>
    scores[seat] === best ? (team ?? seat) : [],
  );
  return new Set(leaders).size > 1 && players.every(({ left_by }) => !left_by);
}

/** The outcome, then `score` if there is one, then how the seat was left: "Lost 0 – 1 · resigned". */
export function verdictOf(result: MatchOver, seat: number, score = ""): string {
  const outcome = `${outcomeOf(result, seat)} ${score}`.trim();
  const exit = result.players[seat]?.left_by;
  return exit ? `${outcome} · ${exit}` : outcome;
}

function outcomeOf(result: MatchOver, seat: number): string {
  if (result.winners.includes(seat)) return "Won";
  if (result.reason === "abandoned") return "Abandoned";
  if (result.winners.length > 0) return "Lost";
  return isDraw(result) ? "Drawn" : "No winner";
}

/** The seats: winners first, and then by score. */
export function ranking({ scores, winners }: MatchOver): number[] {
  const won = (seat: number): number => Number(winners.includes(seat));
  return [...scores.keys()].sort((a, b) => won(b) - won(a) || (scores[b] ?? 0) - (scores[a] ?? 0));
}
