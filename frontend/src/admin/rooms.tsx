// The rooms that are open now, the bans, and announcing to everyone.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { LiveRoom, Member } from "../generated/protocol";
import { flagList } from "../kit/overlay/flags";
import { Name } from "../kit/ui/name";
import { numberedTeam, teamName } from "../kit/ui/team";
import { type Marks, marksAmong } from "../session/marks";
import { notify } from "../session/notice";
import { wholeRoom } from "../session/older";
import { absenceOf, hasFormat } from "../session/people";
import { formatTitle } from "../shell/event/formats";
import { gamePage } from "../shell/games";
import { askToClose, askToErase, askToRemove } from "./acts";
import { Problem, Shown, useAnswer } from "./answer";
import { may, type Query, send } from "./api";
import { BanButton, Bans } from "./bans";
import { count } from "./format";
import { EventLinks } from "./matches";
import { Form, Small, TextField } from "./parts";
import { useSubmission } from "./submission";
import { TablesInPlay } from "./tables";

const ROOMS_EVERY_MS = 3000;
const MOST_SHOWN = 60;

export function Rooms(): JSX.Element {
  const answer = useAnswer<{ rooms: LiveRoom[] }>("rooms", ROOMS_EVERY_MS);
  const form = useSignal<Query>({});
  return (
    <>
      {may("moderator") && <Announce />}
      <TextField form={form} name="find" label="Find a room" hint="Code or player’s name" />
      <Shown answer={answer}>
        {({ rooms }) => <RoomList rooms={rooms} sought={form.value.find ?? ""} />}
      </Shown>
      <Bans />
    </>
  );
}

function RoomList({ rooms, sought }: { rooms: LiveRoom[]; sought: string }): JSX.Element {
  const fits = (text: string): boolean => text.toLowerCase().includes(sought.trim().toLowerCase());
  const found = rooms
    .filter(({ room, members }) => fits(room) || members.some(({ name }) => fits(name)))
    // A fixed order keeps each button under the pointer from one fetch to the next.
    .sort((a, b) => a.room.localeCompare(b.room));
  const shown = found.slice(0, MOST_SHOWN);
  return (
    <>
      <h2>
        {count(rooms.length, "live room")}
        {shown.length < rooms.length && `, ${shown.length} shown`}
      </h2>
      <div class="admin-grid">
        {shown.map((room) => (
          <Room key={room.room} room={{ ...wholeRoom(room), tables: room.tables ?? [] }} />
        ))}
      </div>
    </>
  );
}

function Room({ room }: { room: LiveRoom }): JSX.Element {
  const { title, realtime } = gamePage(room.game);
  const facts = [
    title,
    formatTitle(room.format.format),
    activityOf(room),
    room.open && "Open to anyone",
    room.locked && "Locked",
    realtime && flagList(room.netcode),
  ];
  const marks = marksAmong(room.members);
  return (
    <section class="card stack" aria-label={`Room ${room.room}`}>
      <div class="row">
        <h2>{room.room}</h2>
        <div class="admin-end">
          <Small needs="moderator" press={() => askToClose(room)}>
            Close room
          </Small>
        </div>
      </div>
      <small class="muted">{facts.filter(Boolean).join(" · ")}</small>
      {room.event && <EventLinks event={room.event} />}
      {room.tables.length > 0 && <TablesInPlay room={room} marks={marks} />}
      <ul class="admin-members">
        {room.members.map((member) => (
          <Person key={member.player} room={room} member={member} marks={marks} />
        ))}
      </ul>
    </section>
  );
}

/** In an event `phase` is that of the lobby's table, where nobody plays. */
function activityOf({ event, tables, phase }: LiveRoom): string {
  if (!event) return phase === "playing" ? "Playing" : "In the lobby";
  return `Event running, ${tables.length ? `${count(tables.length, "table")} in play` : "between matches"}`;
}

/** In an event nobody has a seat in the lobby, and all who want to play are in the queue. */
function placeOf({ event, tables, queue }: LiveRoom, { player, seat }: Member): string | null {
  if (!event) return seat === null ? "watching" : null;
  const own = tables.find(({ players }) => players.includes(player));
  if (own) return `table ${own.table}`;
  return queue.includes(player) ? "not in a match" : "watching";
}

interface PersonProps {
  room: LiveRoom;
  member: Member;
  marks: Marks;
}

function Person({ room, member, marks }: PersonProps): JSX.Element {
  const { player, name, bot, team } = member;
  const notes = [
    player === room.host && "host",
    bot && "bot",
    placeOf(room, member),
    team !== null && (hasFormat(room) ? numberedTeam : teamName)(team),
    absenceOf(member),
  ];
  return (
    <li class="row">
      <Name of={member} marks={marks} />
      <small class="muted">{notes.filter(Boolean).join(", ")}</small>
      {!bot && (
        <div class="row admin-end">
          <Small needs="moderator" press={() => askToRemove(room, member)}>
            Remove
          </Small>
          <BanButton id={player} name={name} />
          <Small needs="admin" press={() => askToErase(player, name)}>
            Erase
          </Small>
        </div>
      )}
    </li>
  );
}

function Announce(): JSX.Element {
  const { form, problem, submit } = useSubmission(async (announcement) => {
    await send("POST", "announcements", announcement);
    notify("Announced.");
  });
  return (
    <Form label="Announce" submit={submit}>
      <div class="admin-announce">
        <TextField form={form} name="text" label="Message to everyone" required />
        <button type="submit" class="primary">
          Announce
        </button>
      </div>
      <Problem text={problem.value} />
    </Form>
  );
}
