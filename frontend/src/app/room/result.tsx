// Who won, how, and who plays next.

import type { JSX } from "preact";
import type { MatchOver, RoomState } from "../../generated/protocol";
import { seatClass } from "../../kit/ui/seat-colour";
import type { ShownMatch } from "../../session/match";
import { seated } from "../../session/people";
import { Ending, headline, Names } from "../../shell/outcome";
import { replayPath } from "../../shell/stored-match";
import type { RoomProps } from "./room";
import { StartButton } from "./start";

const MOST_STANDINGS = 8;

export function Result({ visit, room, match }: RoomProps & { match: ShownMatch }): JSX.Element {
  const { result, seat, players } = match;
  const next = seated(room);
  const same =
    next.length === players.length &&
    next.every((member) => players.some(({ player }) => player === member.player));
  return (
    <section class="card dialog" aria-label="Result" aria-live="polite">
      <h2>{result ? headline(result, seat) : "Match over"}</h2>
      {result && <Scores result={result} />}
      <div class="muted">
        {result && <Ending result={result} />}
        <Tally room={room} />
        {!same && next.length >= room.min_seats && (
          <p>
            Next to play: <Names of={next} />
          </p>
        )}
      </div>
      <div class="row">
        <StartButton visit={visit} room={room} label={same ? "Rematch" : "Next match"} />
        <button type="button" onClick={() => visit.showLobby()}>
          Lobby
        </button>
      </div>
      {result?.stored && (
        // A new tab, so that the player keeps their place in the room.
        <a class="replay-link" href={replayPath(result.match)} target="_blank" rel="noopener">
          Watch the replay
        </a>
      )}
    </section>
  );
}

function Scores({ result: { scores, players } }: { result: MatchOver }): JSX.Element {
  if (scores.length === 2) return <p class="final-score">{scores.join(" – ")}</p>;
  const ranked = scores.map((score, seat) => ({ score, seat })).sort((a, b) => b.score - a.score);
  return (
    <ol class="standings" aria-label="Scores">
      {ranked.slice(0, MOST_STANDINGS).map(({ score, seat }) => (
        <li key={seat} class={seatClass(seat)}>
          <bdi>{players[seat]?.name}</bdi> <b>{score}</b>
        </li>
      ))}
      {ranked.length > MOST_STANDINGS && (
        <li class="muted">and {ranked.length - MOST_STANDINGS} more</li>
      )}
    </ol>
  );
}

function Tally({ room }: { room: RoomState }): JSX.Element | null {
  const winners = room.members.filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins);
  if (winners.length === 0) return null;
  return (
    <p>
      Wins so far:{" "}
      {winners.map(({ player, name, wins }, place) => (
        <span key={player}>
          {place > 0 && " · "}
          <bdi>{name}</bdi> {wins}
        </span>
      ))}
    </p>
  );
}
