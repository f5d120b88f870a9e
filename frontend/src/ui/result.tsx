import type { JSX } from "preact";
import type { MatchOver, Reason } from "../generated/protocol";
import type { ShownMatch } from "../state/visit";
import type { RoomProps } from "./room";
import { StartButton } from "./start";

const REASONS: Record<Reason, string | null> = {
  finished: null,
  resigned: "By resignation",
  forfeit: "By forfeit",
  abandoned: "Nobody was playing",
};

export function Result({ visit, room, match }: RoomProps & { match: ShownMatch }): JSX.Element {
  const { result, seat } = match;
  const reason = result && REASONS[result.reason];
  return (
    <section class="card dialog" aria-label="Result" aria-live="polite">
      <h2>{result ? headline(result, seat) : "Match over"}</h2>
      {result && <p class="final-score">{result.scores.join(" – ")}</p>}
      {reason && <p class="muted">{reason}</p>}
      <div class="row">
        <StartButton visit={visit} room={room} label="Rematch" />
        <button type="button" onClick={() => visit.showLobby()}>
          Lobby
        </button>
      </div>
    </section>
  );
}

function headline({ winners, players, reason }: MatchOver, seat: number | null): JSX.Element {
  if (winners.length === 0) return <>{reason === "abandoned" ? "Match abandoned" : "A draw"}</>;
  if (seat !== null && winners.includes(seat)) return <>You win!</>;
  return (
    <>
      <bdi>{winners.map((winner) => players[winner]?.name).join(" and ")}</bdi>
      {winners.length === 1 ? " wins" : " win"}
    </>
  );
}
