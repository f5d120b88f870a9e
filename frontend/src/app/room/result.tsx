// Who won, how, and who plays next.

import type { ComponentChildren, JSX } from "preact";
import type { MatchOver, Member, RoomState } from "../../generated/protocol";
import { Name } from "../../kit/ui/name";
import { seatClass } from "../../kit/ui/seat-colour";
import type { Marks } from "../../session/marks";
import type { ShownMatch } from "../../session/match";
import { hasFormat, seated } from "../../session/people";
import { Ending, Headline, hasTellingShares, Names, Shares } from "../../shell/outcome";
import { replayPath } from "../../shell/stored-match";
import { ranking } from "../../shell/verdict";
import { RatingChanges } from "../club/rating-changes";
import type { RoomProps } from "./room";
import { AskToStart, StartButton } from "./start";

const MOST_STANDINGS = 8;
const MOST_SHARES = 3;
const MOST_TALLIED = 4;

interface ToldProps {
  result: MatchOver;
  seat: number | null;
  marks: Marks;
}

type ResultProps = RoomProps & { match: ShownMatch };

/** `children` are the ways on from it. */
export function Result({
  visit,
  room,
  match,
  children,
}: ResultProps & { children: ComponentChildren }): JSX.Element {
  const { result, seat, event } = match;
  const marks = visit.marks.value;
  const told = result && { result, seat, marks };
  const next = seated(room);
  return (
    <section class="card dialog result" aria-label="Result" aria-live="polite">
      <h2>{told ? <Headline {...told} /> : "Match over"}</h2>
      {told && (told.result.scores.length === 2 ? <Duel {...told} /> : <Standings {...told} />)}
      {result?.stored && (
        <RatingChanges
          key={result.match}
          visit={visit}
          room={room}
          result={result}
          seats={listed(result, seat)}
        />
      )}
      <div class="muted">
        {told && <Ending {...told} />}
        {told && <SharedSeats {...told} />}
        {!event && <Tally members={room.members} marks={marks} />}
        {!event && !hasFormat(room) && !isRematch(room, match) && next.length >= room.min_seats && (
          <p>
            Next to play: <Names of={next} marks={marks} />
          </p>
        )}
      </div>
      <div class="row">{children}</div>
      {result?.stored && (
        // A new tab, so that the player keeps their place in the room.
        <a class="replay-link" href={replayPath(result.match)} target="_blank" rel="noopener">
          Watch the replay
        </a>
      )}
    </section>
  );
}

/** The ways on from a result at one table. */
export function PlayAgain({ visit, room, match }: ResultProps): JSX.Element {
  return (
    <>
      <StartButton
        visit={visit}
        room={room}
        label={isRematch(room, match) ? "Rematch" : "Next match"}
      />
      <AskToStart visit={visit} />
      <button type="button" onClick={() => visit.showLobby()}>
        Lobby
      </button>
    </>
  );
}

export function isRematch(room: RoomState, { players }: ShownMatch): boolean {
  const next = seated(room);
  return (
    next.length === players.length &&
    next.every((member) => players.some(({ player }) => player === member.player))
  );
}

/** In seat order, as the game showed it, with a name beside each score. */
function Duel({ result: { scores, players }, seat, marks }: ToldProps): JSX.Element {
  const [first, second] = players.map((player, place) => (
    <span key={player.player} class={`scorer ${seatClass(place)}`}>
      {place === seat ? "You" : <Name of={player} marks={marks} />}
    </span>
  ));
  return (
    <p class="duel">
      {first} <b class="final-score">{scores.join(" – ")}</b> {second}
    </p>
  );
}

/** The best seats, and one's own. */
function listed(result: MatchOver, seat: number | null): number[] {
  return ranking(result).filter((one, rank) => rank < MOST_STANDINGS || one === seat);
}

function Standings({ result, seat, marks }: ToldProps): JSX.Element {
  const shown = listed(result, seat);
  const more = result.scores.length - shown.length;
  return (
    <ol class="standings" aria-label="Scores">
      {shown.map((one) => {
        const player = result.players[one];
        return (
          <li key={one} class={`scorer ${seatClass(one)}`}>
            {one === seat ? "You" : player && <Name of={player} marks={marks} />}{" "}
            <b>{result.scores[one]}</b>
          </li>
        );
      })}
      {more > 0 && <li class="muted">and {more} more</li>}
    </ol>
  );
}

function SharedSeats({ result, seat, marks }: ToldProps): JSX.Element {
  const shared = [...new Set([seat ?? -1, ...ranking(result)])]
    .flatMap((one) => result.players[one] ?? [])
    .filter(hasTellingShares);
  return (
    <>
      {shared.slice(0, MOST_SHARES).map((player) => (
        <p key={player.player}>
          <Shares of={player} marks={marks} />
        </p>
      ))}
      {shared.length > MOST_SHARES && <p>and {shared.length - MOST_SHARES} more shared a seat</p>}
    </>
  );
}

function Tally({ members, marks }: { members: Member[]; marks: Marks }): JSX.Element | null {
  const winners = members.filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins);
  if (winners.length === 0) return null;
  return (
    <p>
      Wins so far:{" "}
      {winners.slice(0, MOST_TALLIED).map((member, place) => (
        <span key={member.player}>
          {place > 0 && " · "}
          <Name of={member} marks={marks} /> {member.wins}
        </span>
      ))}
      {winners.length > MOST_TALLIED && ` · and ${winners.length - MOST_TALLIED} more`}
    </p>
  );
}
