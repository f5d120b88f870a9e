// What an admin can do to rooms and players. Whatever harms someone is confirmed first.

import type { ComponentChildren } from "preact";
import type { Club } from "../generated/api";
import type { Member, RoomState } from "../generated/protocol";
import { notify } from "../session/notice";
import { ask } from "../shell/confirm";
import { refresh } from "./answer";
import { messageOf, send } from "./api";

const escaped = encodeURIComponent;

function act(done: string, method: string, path: string, body?: object): void {
  send(method, path, body)
    .then(() => done, messageOf)
    .then(notify)
    .finally(refresh);
}

export function about(verb: string, name: string): ComponentChildren {
  return (
    <>
      {verb} <bdi>{name}</bdi>?
    </>
  );
}

export function askToClose({ room, match }: RoomState): void {
  const choose = (): void => act(`Room ${room} is closed.`, "DELETE", `rooms/${escaped(room)}`);
  ask({
    title: `Close room ${room}?`,
    text: `Everyone in it is sent away${match ? ", and its match ends" : ""}.`,
    choices: [{ label: "Close room", choose }],
  });
}

export function askToDeleteClub({ room, title }: Club): void {
  const choose = (): void => act("The club is deleted.", "DELETE", `clubs/${escaped(room)}`);
  ask({
    title: about("Delete", title),
    text: [
      `Its members and standings go, and anyone in room ${room} is sent away. Its matches stay in the history.`,
      "This cannot be undone.",
    ],
    choices: [{ label: "Delete club", choose }],
  });
}

export function askToRemove({ room }: RoomState, { player, name }: Member): void {
  const path = `rooms/${escaped(room)}/members/${escaped(player)}`;
  ask({
    title: about("Remove", name),
    text:
      `They lose their place in room ${room}, and any match that they are playing. ` +
      "They stay out until the room’s host lets them back in.",
    choices: [{ label: "Remove", choose: () => act("Removed.", "DELETE", path) }],
  });
}

export function askToRevoke(name: string): void {
  const choose = (): void => act("The token is revoked.", "DELETE", `tokens/${escaped(name)}`);
  ask({
    title: about("Revoke the token of", name),
    text: "It stops working at once, everywhere.",
    choices: [{ label: "Revoke", choose }],
  });
}

export function unban(player: string): void {
  act("The ban is lifted.", "DELETE", `bans/${escaped(player)}`);
}

export function askToErase(player: string, name: string): void {
  const choose = (): void => act("Erased.", "POST", `players/${escaped(player)}/erase`);
  ask({
    title: about("Erase", name),
    text: [
      "What goes: their name, their chat and the reasons for their bans, from the history, the log and live rooms.",
      "What stays: their id and scores, any ban, what others wrote about them in chat, other spellings of the name, and earlier backups and exports.",
      "This cannot be undone.",
    ],
    choices: [{ label: "Erase", choose }],
  });
}
