// The rooms that are open now, the bans, and announcing to everyone.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Bans as BanList } from "../generated/api";
import type { Member, RoomState } from "../generated/protocol";
import { Name } from "../kit/ui/name";
import { type Marks, marksAmong } from "../session/marks";
import { notify } from "../session/notice";
import { absenceOf } from "../session/people";
import { gamePage } from "../shell/games";
import { askToBan, askToClose, askToErase, askToRemove, unban } from "./acts";
import { Problem, Shown, useAnswer } from "./answer";
import { messageOf, type Query, send } from "./api";
import { count, flagList, time } from "./format";
import { Form, Small, Table, TextField } from "./parts";

const ROOMS_EVERY_MS = 3000;
const MOST_SHOWN = 60;

export function Rooms(): JSX.Element {
  const answer = useAnswer<{ rooms: RoomState[] }>("rooms", ROOMS_EVERY_MS);
  const form = useSignal<Query>({});
  return (
    <>
      <Announce />
      <TextField form={form} name="find" label="Find a room" hint="Code or player’s name" />
      <Shown answer={answer}>
        {({ rooms }) => <RoomList rooms={rooms} sought={form.value.find ?? ""} />}
      </Shown>
      <Bans />
    </>
  );
}

function RoomList({ rooms, sought }: { rooms: RoomState[]; sought: string }): JSX.Element {
  const fits = (text: string): boolean => text.toLowerCase().includes(sought.trim().toLowerCase());
  const found = rooms
    .filter(({ room, members }) => fits(room) || members.some(({ name }) => fits(name)))
    // A fixed order keeps each button under the pointer from one fetch to the next.
    .sort((a, b) => a.room.localeCompare(b.room));
  const shown = found.slice(0, MOST_SHOWN);
  return (
    <>
      <h2>
        {count(rooms.length, "room")} open
        {shown.length < rooms.length && `, ${shown.length} shown`}
      </h2>
      <div class="admin-grid">
        {shown.map((room) => (
          <Room key={room.room} room={room} />
        ))}
      </div>
    </>
  );
}

function Room({ room }: { room: RoomState }): JSX.Element {
  const { title, realtime } = gamePage(room.game);
  const facts = [
    title,
    room.phase === "playing" ? "Playing" : "In the lobby",
    room.locked && "Locked",
    realtime && flagList(room.netcode),
  ];
  const marks = marksAmong(room.members);
  return (
    <section class="card stack" aria-label={`Room ${room.room}`}>
      <div class="row">
        <h2>{room.room}</h2>
        <div class="admin-end">
          <Small press={() => askToClose(room)}>Close room</Small>
        </div>
      </div>
      <small class="muted">{facts.filter(Boolean).join(" · ")}</small>
      <ul class="admin-members">
        {room.members.map((member) => (
          <Person key={member.player} room={room} member={member} marks={marks} />
        ))}
      </ul>
    </section>
  );
}

interface PersonProps {
  room: RoomState;
  member: Member;
  marks: Marks;
}

function Person({ room, member, marks }: PersonProps): JSX.Element {
  const { player, name, bot, seat } = member;
  const notes = [
    player === room.host && "host",
    bot && "bot",
    seat === null && "watching",
    absenceOf(member),
  ];
  return (
    <li class="row">
      <Name of={member} marks={marks} />
      <small class="muted">{notes.filter(Boolean).join(", ")}</small>
      {!bot && (
        <div class="row admin-end">
          <Small press={() => askToRemove(room, member)}>Remove</Small>
          <Small press={() => askToBan(player, name)}>Ban</Small>
          <Small press={() => askToErase(player, name)}>Erase</Small>
        </div>
      )}
    </li>
  );
}

function Announce(): JSX.Element {
  const form = useSignal<Query>({});
  const problem = useSignal<string | null>(null);
  const sending = useSignal(false);
  const submit = async (): Promise<void> => {
    if (sending.value) return;
    [sending.value, problem.value] = [true, null];
    try {
      await send("POST", "announcements", form.value);
      form.value = {};
      notify("Announced.");
    } catch (fault) {
      problem.value = messageOf(fault);
    }
    sending.value = false;
  };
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

function Bans(): JSX.Element {
  const answer = useAnswer<BanList>("bans");
  return (
    <section class="card stack">
      <h2>Bans</h2>
      <Shown answer={answer}>
        {({ bans }) => (
          <Table
            label="Bans"
            columns={["Player", "Reason", "Since", "Lift"]}
            rows={bans.map(({ player, name, reason, at }) => [
              <bdi key="name">{name || player}</bdi>,
              <bdi key="reason">{reason || "–"}</bdi>,
              time(at),
              <Small key={player} press={() => unban(player)}>
                Unban
              </Small>,
            ])}
            empty="Nobody is banned."
            folds
          />
        )}
      </Shown>
    </section>
  );
}
