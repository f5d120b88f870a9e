// The steps that are confirmed first, each with what it costs.

import type { ClientMessage, Member, RoomState } from "../../generated/protocol";
import { Name } from "../../kit/ui/name";
import { marked } from "../../session/marks";
import { spectatorsHere } from "../../session/people";
import type { Visit } from "../../session/visit";
import { ask } from "../../shell/confirm";
import { rich, t } from "../../words/say";
import { abandoningCost, resigningCost } from "../event/costs";
import { removalText, teamPlaysOn } from "./removal";

function sending(visit: Visit, label: string, message: ClientMessage) {
  return { label, choose: (): void => void visit.send(message) };
}

function costOfResigning(visit: Visit): string {
  const [room, me, event] = [visit.room.value, visit.me.value, visit.runningEvent];
  if (room && me && teamPlaysOn(room, me)) {
    return t("ask-resign-team");
  }
  return event ? resigningCost(event.format) : t("ask-resign-cost");
}

export function askToResign(visit: Visit): void {
  ask({
    title: t("ask-resign"),
    text: costOfResigning(visit),
    choices: [sending(visit, t("member-resign"), { type: "RESIGN" })],
  });
}

export function askToEndMatch(visit: Visit): void {
  const event = visit.runningEvent;
  const cost =
    event &&
    (visit.me.value?.seat === null
      ? abandoningCost(event.format)
      : `${t("ask-end-own")} ${costOfResigning(visit)}`);
  ask({
    title: event ? t("ask-end-table") : t("ask-end"),
    text: cost ?? t("ask-end-cost"),
    choices: [sending(visit, t("panel-end-match"), { type: "END_MATCH" })],
  });
}

export function askToRemove(visit: Visit, room: RoomState, member: Member): void {
  const remove = sending(visit, t("member-do-remove"), {
    type: "REMOVE_MEMBER",
    player: member.player,
  });
  if (member.bot && !room.match && !room.event) remove.choose();
  else
    ask({
      title: rich("ask-remove", { name: <Name of={member} marks={visit.marks.value} /> }),
      text: removalText(room, member, visit.runningEvent),
      choices: [remove],
    });
}

export function askToMakeHost(visit: Visit, member: Member): void {
  ask({
    title: rich("ask-host", { name: <Name of={member} marks={visit.marks.value} /> }),
    text: t("ask-host-cost"),
    choices: [
      sending(visit, t("member-do-make-host"), { type: "SET_HOST", player: member.player }),
    ],
  });
}

export function askWhoGetsSeat(visit: Visit, room: RoomState, from: Member): void {
  ask({
    title: rich("ask-seat", { name: <Name of={from} marks={visit.marks.value} /> }),
    text: t("ask-seat-cost"),
    choices: spectatorsHere(room).map((to) =>
      sending(visit, marked(to, visit.marks.value), {
        type: "GIVE_SEAT",
        from: from.player,
        to: to.player,
      }),
    ),
  });
}
