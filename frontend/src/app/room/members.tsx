// Who sits, who waits, who watches, and the buttons that change that.

import type { JSX } from "preact";
import type { Member } from "../../generated/protocol";
import { Name } from "../../kit/ui/name";
import { seatClass } from "../../kit/ui/seat-colour";
import { LEVELS } from "../../session/bot-level";
import { marked } from "../../session/marks";
import {
  absenceOf,
  hasFormat,
  hasResigned,
  isAway,
  isOwner,
  isPlaying,
  onlookers,
  placeInQueue,
  queued,
  seated,
  seatState,
  signUps,
  spectatorsHere,
  wantsToPlay,
} from "../../session/people";
import { InviteButton } from "./invite";
import { isMuted, setMuted } from "./mutes";
import { askForName } from "./name";
import { askToMakeHost, askToRemove, askToResign, askWhoGetsSeat } from "./questions";
import { Removed } from "./removed";
import type { RoomProps } from "./room";
import { SeatButton } from "./seat";

/** With more players than this, the bots share one row. */
const MOST_ROWS = 8;
const MOST_ENTRANTS = 128;

type MemberProps = RoomProps & { member: Member };

export function Members({ visit, room }: RoomProps): JSX.Element {
  return (
    <>
      {hasFormat(room) ? (
        <Entrants visit={visit} room={room} />
      ) : (
        <Seats visit={visit} room={room} />
      )}
      <Removed visit={visit} room={room} />
    </>
  );
}

function Seats({ visit, room }: RoomProps): JSX.Element {
  const players = seated(room);
  const free = room.match ? 0 : room.max_seats - players.length;
  return (
    <>
      <ul class="members" aria-label="Players">
        <Rows visit={visit} room={room} members={players} />
        {free > 0 && <FreeSeats visit={visit} room={room} count={free} />}
      </ul>
      <Group visit={visit} room={room} title="Queue" members={queued(room)} />
      <Group visit={visit} room={room} title="Watching" members={onlookers(room)} />
    </>
  );
}

/** Those who are in the event, or before it those who would be. */
function Entrants({ visit, room }: RoomProps): JSX.Element {
  const ids = new Set(
    (room.event ? visit.event.entrants.value : signUps(room)).map(({ player }) => player),
  );
  const isMe = (member: Member): number => Number(member === visit.me.value);
  const members = [...room.members].sort((a, b) => isMe(b) - isMe(a));
  const entrants = members.filter(({ player }) => ids.has(player));
  const hasRoom = !room.event && entrants.length < MOST_ENTRANTS;
  const others = members.filter(({ player }) => !ids.has(player));
  return (
    <>
      {/* Above the list, which would push the buttons away as it grows. */}
      <div class="row entrants-head">
        <h3>{entrants.length === 1 ? "1 entrant" : `${entrants.length} entrants`}</h3>
        {hasRoom && <InviteButton room={room} />}
        {hasRoom && visit.isHost.value && <AddBot visit={visit} />}
      </div>
      <ul class={room.event ? "members" : "members entrants"} aria-label="Entrants">
        <Rows visit={visit} room={room} members={entrants} />
      </ul>
      <Group
        visit={visit}
        room={room}
        title={room.event ? "Watching" : "Not entering"}
        members={others}
      />
    </>
  );
}

function Rows({ visit, room, members }: RoomProps & { members: Member[] }): JSX.Element {
  const folded = members.length > MOST_ROWS ? members.filter(({ bot }) => bot) : [];
  return (
    <>
      {members
        .filter((member) => !folded.includes(member))
        .map((member) => (
          <MemberRow key={member.player} visit={visit} room={room} member={member} />
        ))}
      {folded.length > 0 && <Bots visit={visit} room={room} bots={folded} />}
    </>
  );
}

type GroupProps = RoomProps & { title: string; members: Member[] };

function Group({ visit, room, title, members }: GroupProps): JSX.Element | null {
  if (members.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="members" aria-label={title}>
        <Rows visit={visit} room={room} members={members} />
      </ul>
    </>
  );
}

function MemberRow({ visit, room, member }: MemberProps): JSX.Element {
  const { player, seat, wins } = member;
  const isMe = player === visit.me.value?.player;
  const state = seat === null ? absenceOf(member) : seatState(room, seat, member);
  // Before an event a seat means nothing, and every entrant has a colour.
  const entering = hasFormat(room) && !room.match && wantsToPlay(room, member);
  const colour = entering ? room.members.indexOf(member) : seat;
  const facts = [
    isMe && "you",
    player === room.host && "host",
    isOwner(room, player) && "owner",
    state === "bot" || (member.bot && !state) ? `${member.level} bot` : state,
    hasFormat(room) ? !wantsToPlay(room, member) && "sitting out" : placeInQueue(room, member),
    isMuted(player) && "muted",
  ];
  return (
    <li class={isAway(member) || hasResigned(room, member) ? "member away" : "member"}>
      <span class={`avatar ${colour === null ? "" : seatClass(colour)}`} />
      <div class="who">
        <p>
          <Name of={member} marks={visit.marks.value} />
        </p>
        <small class="muted">{facts.filter(Boolean).join(" · ")}</small>
      </div>
      {wins > 0 && <b class="wins">{wins === 1 ? "1 win" : `${wins} wins`}</b>}
      {isMe && <OwnButtons visit={visit} room={room} member={member} />}
      {!isMe && <OthersButtons visit={visit} room={room} member={member} />}
    </li>
  );
}

function OwnButtons({ visit, room, member }: MemberProps): JSX.Element {
  return (
    <div class="member-buttons">
      <button type="button" class="small" onClick={askForName}>
        Rename
      </button>
      <SeatButton visit={visit} room={room} />
      {isPlaying(room, member) && (
        <button type="button" class="small" onClick={() => askToResign(visit)}>
          Resign
        </button>
      )}
    </div>
  );
}

function OthersButtons({ visit, room, member }: MemberProps): JSX.Element {
  const { player, seat, bot, connected } = member;
  const name = marked(member, visit.marks.value);
  const isHost = visit.isHost.value;
  const mayRemove = (isHost || visit.isOwner.value) && !isOwner(room, player);
  const mute = isMuted(player) ? "Unmute" : "Mute";
  const seatIsIdle =
    !hasFormat(room) && seat !== null && isAway(member) && !hasResigned(room, member);
  const button = (text: string, label: string, press: () => void): JSX.Element => (
    <button type="button" class="small" aria-label={label} onClick={press}>
      {text}
    </button>
  );
  return (
    <div class="member-buttons">
      {!bot && button(mute, `${mute} ${name}`, () => setMuted(player, !isMuted(player)))}
      {isHost &&
        seatIsIdle &&
        spectatorsHere(room).length > 0 &&
        button("Give seat", `Give seat of ${name}`, () => askWhoGetsSeat(visit, room, member))}
      {isHost &&
        !bot &&
        connected &&
        button("Make host", `Make host: ${name}`, () => askToMakeHost(visit, member))}
      {mayRemove && button("Remove", `Remove ${name}`, () => askToRemove(visit, room, member))}
    </div>
  );
}

function Bots({ visit, room, bots }: RoomProps & { bots: Member[] }): JSX.Element {
  const levels = LEVELS.flatMap((level) => {
    const count = bots.filter((bot) => bot.level === level).length;
    return count > 0 ? `${count} ${level}` : [];
  });
  const remove = (some: Member[]): boolean =>
    visit.send(...some.map(({ player }) => ({ type: "REMOVE_MEMBER" as const, player })));
  return (
    <li class="member">
      <span class="avatar" />
      <div class="who">
        <p>{bots.length === 1 ? "1 bot" : `${bots.length} bots`}</p>
        <small class="muted">{levels.join(" · ")}</small>
      </div>
      {visit.isHost.value && !room.match && !room.event && (
        <div class="member-buttons">
          <button type="button" class="small" onClick={() => remove(bots.slice(-1))}>
            Remove one
          </button>
          <button type="button" class="small" onClick={() => remove(bots)}>
            Remove all
          </button>
        </div>
      )}
    </li>
  );
}

function FreeSeats({ visit, room, count }: RoomProps & { count: number }): JSX.Element {
  const fill = (): void => {
    // The level last chosen is likely the one wanted.
    const level = room.members.filter(({ bot }) => bot).at(-1)?.level ?? undefined;
    visit.send(...Array.from({ length: count }, () => ({ type: "ADD_BOT" as const, level })));
  };
  return (
    <li class="member free">
      <span class="avatar" />
      <div class="who muted">{count === 1 ? "Free seat" : `${count} free seats`}</div>
      <InviteButton room={room} />
      {visit.isHost.value && <AddBot visit={visit} />}
      {visit.isHost.value && count > 1 && (
        <button type="button" class="small" onClick={fill}>
          Fill with bots
        </button>
      )}
    </li>
  );
}

function AddBot({ visit }: Pick<RoomProps, "visit">): JSX.Element {
  return (
    <div class="add-bot">
      <small class="muted">Add a bot</small>
      {LEVELS.map((level) => (
        <button
          key={level}
          type="button"
          class="small"
          aria-label={`Add ${level} bot`}
          onClick={() => visit.send({ type: "ADD_BOT", level })}
        >
          {level}
        </button>
      ))}
    </div>
  );
}
