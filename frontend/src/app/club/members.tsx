// All who belong to the club, here or not, and what an owner can do about each.

import type { JSX } from "preact";
import type { Member } from "../../generated/protocol";
import { Name } from "../../kit/ui/name";
import { type Marks, marked, marksAmong } from "../../session/marks";
import { ask } from "../../shell/confirm";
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
        Whoever has been here is a member. Owners run the club, and cannot be removed or barred.
        {visit.isOwner.value && " There is always at least one."}
      </small>
      {/* With no buttons in it, the keyboard could not scroll it. */}
      <ul
        class="members club-roll"
        aria-label="Members"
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
  const facts = [isMe && "you", role !== "member" && role, here ? "here" : "not here"];

  const setOwner = (owner: boolean) => () => request.send({ type: "SET_OWNER", player, owner });
  const makeOwner = (): void =>
    ask({
      title: <>Make {name} an owner?</>,
      text: "They can then do all that you can, which includes dropping you and deleting the club.",
      choices: [{ label: "Make owner", choose: setOwner(true) }],
    });
  const stepDown = (): void =>
    ask({
      title: "Stop being an owner?",
      text: "You stay a member. Only another owner can make you one again.",
      choices: [{ label: "Step down", choose: setOwner(false) }],
    });
  const bar = (): void => {
    const inRoom = room.members.find((one) => one.player === player);
    ask({
      title: <>Bar {name}?</>,
      text: inRoom
        ? removalText(inRoom)
        : "They cannot enter, or see the standings, until an owner lets them back in.",
      choices: [{ label: "Bar", choose: () => request.send({ type: "REMOVE_MEMBER", player }) }],
    });
  };
  const readmit = () => request.send({ type: "READMIT", player });
  const actions: Record<ClubMember["role"], Record<string, () => void>> = {
    owner:
      club.owners.length < 2
        ? {}
        : isMe
          ? { "Step down": stepDown }
          : { "Drop as owner": setOwner(false) },
    member: { "Make owner": makeOwner, Bar: bar },
    barred: { "Let back in": readmit },
  };

  return (
    <li class="member">
      <div class="who">
        <p>{name}</p>
        <small class="muted">{facts.filter(Boolean).join(" · ")}</small>
      </div>
      {visit.isOwner.value && (
        <div class="member-buttons">
          {/* By place, so that the focus stays when a role changes. */}
          {Object.entries(actions[role]).map(([text, press], place, all) => (
            <button
              key={all.length - place}
              type="button"
              class="small"
              aria-label={`${text}: ${marked(member, marks)}`}
              onClick={press}
            >
              {text}
            </button>
          ))}
        </div>
      )}
      {request.refusal && <Reply to={request} />}
    </li>
  );
}
