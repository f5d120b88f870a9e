// All who belong to the club, here or not, and what an owner can do about each.

import type { JSX } from "preact";
import type { Member } from "../../generated/protocol";
import { Name } from "../../kit/ui/name";
import { type Marks, marked, marksAmong } from "../../session/marks";
import { ask } from "../../shell/confirm";
import { rich, t } from "../../words/say";
import { useAnswer } from "./answer";
import { Awaited } from "./awaited";
import type { ClubProps } from "./props";
import { Reply, useRequest } from "./request";
import { type ClubMember, rollOf } from "./roll";
import { type ClubRecord, clubRoute } from "./routes";

interface MembersProps extends ClubProps {
  /** What it would do to remove someone who is in the room. */
  removalText(member: Member): string;
}

export function Members(props: MembersProps): JSX.Element {
  const { visit, room } = props;
  const version = String(room.removed.length);
  const answer = useAnswer<ClubRecord>(clubRoute(room.room, "club"), { version });
  if (!answer.value) return <Awaited answer={answer} />;
  const roll = rollOf(answer.value.members, room);
  const marks = marksAmong(roll);
  return (
    <>
      <small class="muted">
        {t("roll-about")} {visit.isOwner.value && t("roll-one-owner")}
      </small>
      {/* With no buttons in it, the keyboard could not scroll it. */}
      <ul
        class="members club-roll"
        aria-label={t("roll-title")}
        tabIndex={visit.isOwner.value ? undefined : 0}
      >
        {roll.map((member) => (
          <MemberRow key={member.player} {...props} member={member} marks={marks} />
        ))}
      </ul>
    </>
  );
}

type RowProps = MembersProps & { member: ClubMember; marks: Marks };

function MemberRow({ visit, room, club, removalText, member, marks }: RowProps): JSX.Element {
  const { player, role, here } = member;
  const request = useRequest(visit);
  const isMe = player === visit.me.value?.player;
  const name = <Name of={member} marks={marks} />;
  const facts = [
    isMe && t("common-you"),
    role !== "member" && t(`roll-is-${role}`),
    t(here ? "roll-here" : "roll-not-here"),
  ];

  const setOwner = (owner: boolean) => () => request.send({ type: "SET_OWNER", player, owner });
  const makeOwner = (): void =>
    ask({
      title: rich("roll-promote-ask", { name }),
      text: t("roll-promote-text"),
      choices: [{ label: t("roll-promote"), choose: setOwner(true) }],
    });
  const stepDown = (): void =>
    ask({
      title: t("roll-step-down-ask"),
      text: t("roll-step-down-text"),
      choices: [{ label: t("roll-step-down"), choose: setOwner(false) }],
    });
  const bar = (): void => {
    const inRoom = room.members.find((one) => one.player === player);
    ask({
      title: rich("roll-bar-ask", { name }),
      text: inRoom ? removalText(inRoom) : t("roll-bar-text"),
      choices: [
        { label: t("roll-bar"), choose: () => request.send({ type: "REMOVE_MEMBER", player }) },
      ],
    });
  };
  const readmit = () => request.send({ type: "READMIT", player });
  const actions: Record<ClubMember["role"], Record<string, () => void>> = {
    owner:
      club.owners.length < 2
        ? {}
        : isMe
          ? { "roll-step-down": stepDown }
          : { "roll-demote": setOwner(false) },
    member: { "roll-promote": makeOwner, "roll-bar": bar },
    barred: { "roll-readmit": readmit },
  };

  return (
    <li class="member">
      <div class="who">
        <p>{name}</p>
        <small class="muted">{facts.filter(Boolean).join(" · ")}</small>
      </div>
      {visit.isOwner.value && (
        <div class="member-buttons">
          {Object.entries(actions[role]).map(([action, press]) => (
            <button
              key={action}
              type="button"
              class="small"
              aria-label={t("roll-action", { action: t(action), name: marked(member, marks) })}
              onClick={press}
            >
              {t(action)}
            </button>
          ))}
        </div>
      )}
      {request.refusal && <Reply to={request} />}
    </li>
  );
}
