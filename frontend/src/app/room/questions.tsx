// The steps that are confirmed first, each with what it costs.

import type { ClientMessage, Member, RoomState } from "../../generated/protocol";
import { Name } from "../../kit/ui/name";
import { marked } from "../../session/marks";
import { spectatorsHere } from "../../session/people";
import type { Visit } from "../../session/visit";
import { ask } from "../../shell/confirm";
import { abandoningCost, resigningCost } from "../event/costs";
import { removalText, teamPlaysOn } from "./removal";

function sending(visit: Visit, label: string, message: ClientMessage) {
  return { label, choose: (): void => void visit.send(message) };
}

function costOfResigning(visit: Visit): string {
  const [room, me, event] = [visit.room.value, visit.me.value, visit.runningEvent];
  if (room && me && teamPlaysOn(room, me)) {
    return "Your team plays on with a bot in your place, and a win will not be yours.";
  }
  return event ? resigningCost(event.format) : "You lose this match, and stay in the room.";
}

export function askToResign(visit: Visit): void {
  ask({
    title: "Resign?",
    text: costOfResigning(visit),
    choices: [sending(visit, "Resign", { type: "RESIGN" })],
  });
}

export function askToEndMatch(visit: Visit): void {
  const event = visit.runningEvent;
  const cost =
    event &&
    (visit.me.value?.seat === null
      ? abandoningCost(event.format)
      : `To end your own match is to resign it. ${costOfResigning(visit)}`);
  ask({
    title: event ? "End this match?" : "End the match for everyone?",
    text: cost ?? "Nobody wins it, and it cannot be resumed.",
    choices: [sending(visit, "End match", { type: "END_MATCH" })],
  });
}

export function askToRemove(visit: Visit, room: RoomState, member: Member): void {
  const remove = sending(visit, "Remove", { type: "REMOVE_MEMBER", player: member.player });
  if (member.bot && !room.match && !room.event) remove.choose();
  else
    ask({
      title: (
        <>
          Remove <Name of={member} marks={visit.marks.value} />?
        </>
      ),
      text: removalText(room, member, visit.runningEvent),
      choices: [remove],
    });
}

export function askToMakeHost(visit: Visit, member: Member): void {
  ask({
    title: (
      <>
        Make <Name of={member} marks={visit.marks.value} /> the host?
      </>
    ),
    text: "They will pick the games and start the matches, in your place.",
    choices: [sending(visit, "Make host", { type: "SET_HOST", player: member.player })],
  });
}

export function askWhoGetsSeat(visit: Visit, room: RoomState, from: Member): void {
  ask({
    title: (
      <>
        Who takes <Name of={from} marks={visit.marks.value} />
        ’s seat?
      </>
    ),
    text: "They carry on from where the seat was left.",
    choices: spectatorsHere(room).map((to) =>
      sending(visit, marked(to, visit.marks.value), {
        type: "GIVE_SEAT",
        from: from.player,
        to: to.player,
      }),
    ),
  });
}
