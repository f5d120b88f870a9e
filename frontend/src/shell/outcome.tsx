// How a match ended, in words.

import type { JSX } from "preact";
import type { MatchOver } from "../generated/protocol";

export function headline(
  { winners, players, reason }: MatchOver,
  seat: number | null,
): JSX.Element {
  if (winners.length === 0) return <>{reason === "abandoned" ? "Match abandoned" : "A draw"}</>;
  if (seat !== null && winners.includes(seat)) {
    return <>{winners.length === 1 ? "You win!" : "You share the win!"}</>;
  }
  return (
    <>
      <Names of={players.filter((_, place) => winners.includes(place))} />
      {winners.length === 1 ? " wins" : " win"}
    </>
  );
}

export function Ending({
  result: { reason, players, winners },
}: {
  result: MatchOver;
}): JSX.Element | null {
  if (reason === "finished") return null;
  if (reason === "abandoned") return <p>Stopped early, with no winner</p>;
  const losers = players.filter((_, seat) => !winners.includes(seat));
  if (losers.length !== 1) return <p>{reason === "resigned" ? "By resignation" : "By forfeit"}</p>;
  return (
    <p>
      <Names of={losers} /> {reason === "resigned" ? "resigned" : "forfeited"}
    </p>
  );
}

/** "Ada, Bo and Cy", each name keeping its own direction of writing. */
export function Names({ of }: { of: { player: string; name: string }[] }): JSX.Element {
  return (
    <>
      {of.map(({ player, name }, place) => (
        <span key={player}>
          {place > 0 && (place === of.length - 1 ? " and " : ", ")}
          <bdi>{name}</bdi>
        </span>
      ))}
    </>
  );
}
