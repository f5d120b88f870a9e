// Who sits, who watches, and the buttons that change that.

import type { JSX } from "preact";
import type { Level, Member } from "../generated/protocol";
import { askForName } from "./name";
import type { RoomProps } from "./room";

const LEVELS: Level[] = ["easy", "normal", "hard"];

export function Members({ visit, room }: RoomProps): JSX.Element {
  const seated = room.members
    .filter(({ seat }) => seat !== null)
    .sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0));
  const watching = room.members.filter(({ seat }) => seat === null);
  const row = (member: Member): JSX.Element => (
    <MemberRow key={member.player} visit={visit} room={room} member={member} />
  );
  return (
    <>
      <ul class="members" aria-label="Players">
        {seated.map(row)}
        {seated.length < room.max_seats && (
          <FreeSeats visit={visit} room={room} count={room.max_seats - seated.length} />
        )}
      </ul>
      {watching.length > 0 && (
        <>
          <h3>Watching</h3>
          <ul class="members" aria-label="Watching">
            {watching.map(row)}
          </ul>
        </>
      )}
    </>
  );
}

function MemberRow({ visit, room, member }: RoomProps & { member: Member }): JSX.Element {
  const { player, name, seat, wins } = member;
  const isMe = player === visit.me.value?.player;
  const place = room.queue.indexOf(player) + 1;
  const wantsToPlay = seat !== null || place > 0;
  const facts = [
    isMe && "you",
    player === room.host && "host",
    member.bot && `${member.level} bot`,
    !member.bot && !member.connected && "away",
    place > 0 && `number ${place} in line`,
    wins > 0 && `${wins} ${wins === 1 ? "win" : "wins"}`,
  ];
  return (
    <li class={member.bot || member.connected ? "member" : "member away"}>
      <span class={`avatar seat-${seat ?? "none"}`} />
      <div class="who">
        <bdi>{name}</bdi>
        <small class="muted">{facts.filter(Boolean).join(" · ")}</small>
      </div>
      {isMe && (
        <button type="button" class="small" onClick={askForName}>
          Rename
        </button>
      )}
      {isMe && (
        <button
          type="button"
          class="small"
          onClick={() => visit.send({ type: wantsToPlay ? "LEAVE_SEAT" : "TAKE_SEAT" })}
        >
          {wantsToPlay ? "Watch" : "Sit"}
        </button>
      )}
      {!isMe && visit.isHost.value && (
        <button
          type="button"
          class="small"
          aria-label={`Remove ${name}`}
          onClick={() => visit.send({ type: "REMOVE_MEMBER", player })}
        >
          Remove
        </button>
      )}
    </li>
  );
}

function FreeSeats({ visit, room, count }: RoomProps & { count: number }): JSX.Element {
  const me = visit.me.value;
  return (
    <li class="member free">
      <span class="avatar" />
      <div class="who muted">{count === 1 ? "Free seat" : `${count} free seats`}</div>
      {me && room.queue.includes(me.player) && (
        <button type="button" class="small" onClick={() => visit.send({ type: "TAKE_SEAT" })}>
          Sit
        </button>
      )}
      {visit.isHost.value && (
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
      )}
    </li>
  );
}
