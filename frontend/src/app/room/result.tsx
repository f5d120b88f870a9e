// Who won, how, and who plays next.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MatchOver, Member, RoomState } from "../../generated/protocol";
import { Name } from "../../kit/ui/name";
import { seatClass } from "../../kit/ui/seat-colour";
import { TeamMark } from "../../kit/ui/team";
import type { Marks } from "../../session/marks";
import type { ShownMatch } from "../../session/match";
import { hasFormat, seated } from "../../session/people";
import { Ending, Headline, hasTellingShares, Names, Shares, TeamLabel } from "../../shell/outcome";
import { replayPath } from "../../shell/stored-match";
import { playersOf, ranking, type Side, sidesIn } from "../../shell/verdict";
import { rich, t } from "../../words/say";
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
  const card = useRef<HTMLElement>(null);
  // So that it is read out. Not its button, which one Enter too many would press.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused === document.body || card.current?.parentElement?.contains(focused))
      card.current?.focus({ preventScroll: true });
  }, [!result]);
  return (
    <section
      ref={card}
      tabIndex={-1}
      class="card dialog result"
      aria-label={t("result-label")}
      aria-live="polite"
    >
      <h2>{told ? <Headline {...told} /> : t("result-over")}</h2>
      {told && (sidesIn(told.result).length === 2 ? <Duel {...told} /> : <Standings {...told} />)}
      {result?.stored && (
        <RatingChanges
          key={result.match}
          visit={visit}
          room={room}
          result={result}
          seats={seatsOf(result).filter((one, rank) => rank < MOST_STANDINGS || one === seat)}
        />
      )}
      <div class="muted">
        {told && <TeamMembers {...told} />}
        {told && <Ending {...told} />}
        {told && <SharedSeats {...told} />}
        {!event && <Tally members={room.members} marks={marks} />}
        {!event && !hasFormat(room) && !isRematch(room, match) && next.length >= room.min_seats && (
          <p>{rich("result-next", { names: <Names of={next} marks={marks} /> })}</p>
        )}
      </div>
      <div class="row">
        {children}
        {result?.stored && (
          // A new tab, so that the player keeps their place in the room.
          <a class="replay-link" href={replayPath(result.match)} target="_blank" rel="noopener">
            {t("result-replay")}
          </a>
        )}
      </div>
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
        label={isRematch(room, match) ? t("result-rematch") : t("result-next-match")}
      />
      <AskToStart visit={visit} />
      <button type="button" onClick={() => visit.showLobby()}>
        {t("result-lobby")}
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

/** In the order in which the game showed them, with a name beside each score. */
function Duel(told: ToldProps): JSX.Element {
  const sides = sidesIn(told.result);
  const [first, second] = sides.map((side) => (
    <span key={side.seats[0]} class={classOf(side)}>
      <SideName {...told} side={side} />
    </span>
  ));
  return (
    <p class="duel" dir="ltr">
      {first} <b class="final-score">{sides.map(({ score }) => score).join(" – ")}</b> {second}
    </p>
  );
}

/** The best sides, and one's own. */
function listed(result: MatchOver, seat: number | null): Side[] {
  return ranking(result).filter(
    ({ seats }, rank) => rank < MOST_STANDINGS || seats.some((one) => one === seat),
  );
}

function seatsOf(result: MatchOver): number[] {
  return ranking(result).flatMap(({ seats }) => seats);
}

function Standings(told: ToldProps): JSX.Element {
  const shown = listed(told.result, told.seat);
  const more = sidesIn(told.result).length - shown.length;
  return (
    <ol class="standings" aria-label={t("result-scores")}>
      {shown.map((side) => (
        <li key={side.seats[0]} class={classOf(side)}>
          <SideName {...told} side={side} /> <b>{side.score}</b>
        </li>
      ))}
      {more > 0 && <li class="muted">{t("result-more", { count: more })}</li>}
    </ol>
  );
}

function classOf({ team, seats }: Side): string {
  return team === null ? `scorer ${seatClass(seats[0] ?? 0)}` : "scorer";
}

function SideName({ result, seat, marks, side }: ToldProps & { side: Side }): JSX.Element {
  if (side.team !== null) return <TeamLabel team={side.team} />;
  const [player] = playersOf(result, side);
  return (
    <>{side.seats[0] === seat ? t("result-you") : player && <Name of={player} marks={marks} />}</>
  );
}

/** Who was on each team, the winners first. */
function TeamMembers({ result, marks }: ToldProps): JSX.Element {
  return (
    <>
      {ranking(result).map(
        (side) =>
          side.team !== null && (
            <p key={side.team}>
              <TeamMark team={side.team} named />{" "}
              <Names of={playersOf(result, side)} marks={marks} />
            </p>
          ),
      )}
    </>
  );
}

function SharedSeats({ result, seat, marks }: ToldProps): JSX.Element {
  const shared = [...new Set([seat ?? -1, ...seatsOf(result)])]
    .flatMap((one) => result.players[one] ?? [])
    .filter(hasTellingShares);
  return (
    <>
      {shared.slice(0, MOST_SHARES).map((player) => (
        <p key={player.player}>
          <Shares of={player} marks={marks} />
        </p>
      ))}
      {shared.length > MOST_SHARES && (
        <p>{t("result-more-shared", { count: shared.length - MOST_SHARES })}</p>
      )}
    </>
  );
}

function Tally({ members, marks }: { members: Member[]; marks: Marks }): JSX.Element | null {
  const winners = members.filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins);
  if (winners.length === 0) return null;
  return (
    <p>
      {t("result-tally")}{" "}
      {winners.slice(0, MOST_TALLIED).map((member, place) => (
        <span key={member.player}>
          {place > 0 && " · "}
          <Name of={member} marks={marks} /> {member.wins}
        </span>
      ))}
      {winners.length > MOST_TALLIED &&
        ` · ${t("result-more", { count: winners.length - MOST_TALLIED })}`}
    </p>
  );
}
