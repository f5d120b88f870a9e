// The steps that are confirmed first, each with what it costs.

import type { ClientMessage, Member, RoomState } from "../../generated/protocol";
import { isPlaying, spectatorsHere } from "../../session/people";
import type { Visit } from "../../session/visit";
import { ask } from "../../shell/confirm";
import { leaveRoom } from "../../shell/navigation";

function sending(visit: Visit, label: string, message: ClientMessage) {
  return { label, choose: (): void => void visit.send(message) };
}

export function askToLeave(visit: Visit, room: RoomState): void {
  if (!isPlaying(room, visit.me.value)) leaveRoom();
  else
    ask({
      title: "Leave in the middle of the match?",
      text: "You forfeit the match and give up your seat.",
      choices: [{ label: "Leave", choose: leaveRoom }],
    });
}

export function askToResign(visit: Visit): void {
  ask({
    title: "Resign?",
    text: "You lose this match, and stay in the room.",
    choices: [sending(visit, "Resign", { type: "RESIGN" })],
  });
}

export function askToEndMatch(visit: Visit): void {
  ask({
    title: "End the match for everyone?",
    text: "Nobody wins it, and it cannot be resumed.",
    choices: [sending(visit, "End match", { type: "END_MATCH" })],
  });
}

export function askToRemove(visit: Visit, room: RoomState, member: Member): void {
  const remove = sending(visit, "Remove", { type: "REMOVE_MEMBER", player: member.player });
  const forfeit = isPlaying(room, member) ? "They forfeit this match. " : "";
  const back = member.bot ? "" : "They can come back by the link unless the room is locked.";
  if (member.bot && !room.match) remove.choose();
  else
    ask({
      title: (
        <>
          Remove <bdi>{member.name}</bdi>?
        </>
      ),
      text: forfeit + back,
      choices: [remove],
    });
}

export function askToMakeHost(visit: Visit, { player, name }: Member): void {
  ask({
    title: (
      <>
        Make <bdi>{name}</bdi> the host?
      </>
    ),
    text: "They will pick the games and start the matches, in your place.",
    choices: [sending(visit, "Make host", { type: "SET_HOST", player })],
  });
}

export function askWhoGetsSeat(visit: Visit, room: RoomState, from: Member): void {
  ask({
    title: (
      <>
        Who takes <bdi>{from.name}</bdi>’s seat?
      </>
    ),
    text: "They carry on from where the seat was left.",
    choices: spectatorsHere(room).map(({ player, name }) =>
      sending(visit, name, { type: "GIVE_SEAT", from: from.player, to: player }),
    ),
  });
}
