// A row for each member, with what is known of them and the buttons that act on them.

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
  placeInQueue,
  seatState,
  spectatorsHere,
  stateName,
  wantsToPlay,
} from "../../session/people";
import { t } from "../../words/say";
import { asking } from "./asking";
import { peopleAt } from "./leave";
import { isMuted, setMuted } from "./mutes";
import { askForName } from "./name";
import type { RoomProps } from "./room";
import { SeatButton } from "./seat";

/** With more players than this, the bots share one row. */
const MOST_ROWS = 8;

type MemberProps = RoomProps & { member: Member };

interface RowsProps extends RoomProps {
  members: Member[];
  /** A further button for a member's row. */
  Extra?: (props: MemberProps) => JSX.Element | null;
}

export function Rows({ visit, room, members, Extra }: RowsProps): JSX.Element {
  const folded = members.length > MOST_ROWS ? members.filter(({ bot }) => bot) : [];
  return (
    <>
      {members
        .filter((member) => !folded.includes(member))
        .map((member) => (
          <MemberRow key={member.player} visit={visit} room={room} member={member} Extra={Extra} />
        ))}
      {folded.length > 0 && <Bots visit={visit} room={room} members={folded} Extra={Extra} />}
    </>
  );
}

export function Group({ title, ...rows }: RowsProps & { title: string }): JSX.Element | null {
  if (rows.members.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="members" aria-label={title}>
        <Rows {...rows} />
      </ul>
    </>
  );
}

function MemberRow({
  visit,
  room,
  member,
  Extra,
}: MemberProps & Pick<RowsProps, "Extra">): JSX.Element {
  const { player, seat, wins } = member;
  const isMe = player === visit.me.value?.player;
  const state = seat === null ? absenceOf(member) : seatState(room, seat, member);
  // Before an event a seat means nothing, and every entrant has a colour.
  const entering = hasFormat(room) && !room.match && wantsToPlay(room, member);
  const colour = entering ? room.members.indexOf(member) : seat;
  const Buttons = isMe ? OwnButtons : OthersButtons;
  const facts = [
    isMe ? t("common-you") : peopleAt(visit).includes(member) && t("member-here"),
    member.program && t("standing-as-program"),
    player === room.host && t("member-host"),
    isOwner(room, player) && t("member-owner"),
    state === "bot" || (member.bot && !state)
      ? t("member-bot", { level: member.level ?? "" })
      : state && stateName(state),
    hasFormat(room)
      ? !wantsToPlay(room, member) && t("member-sitting-out")
      : placeInQueue(room, member),
    isMuted(player) && t("member-muted"),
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
      {wins > 0 && <b class="wins">{t("member-wins", { count: wins })}</b>}
      <div class="member-buttons">
        {Extra && <Extra visit={visit} room={room} member={member} />}
        <Buttons visit={visit} room={room} member={member} />
      </div>
    </li>
  );
}

function OwnButtons({ visit, room }: MemberProps): JSX.Element {
  return (
    <>
      {!visit.welcome.value?.name_fixed && (
        <button type="button" class="small" onClick={askForName}>
          {t("member-rename")}
        </button>
      )}
      <SeatButton visit={visit} room={room} />
      <ResignButton visit={visit} room={room} />
    </>
  );
}

export function ResignButton({ visit, room }: RoomProps): JSX.Element | null {
  const me = visit.me.value;
  if (!me || !isPlaying(room, me)) return null;
  return (
    <button type="button" class="small" onClick={asking((to) => to.askToResign(visit))}>
      {t("member-resign")}
    </button>
  );
}

function OthersButtons({ visit, room, member }: MemberProps): JSX.Element {
  const { player, seat, bot, connected } = member;
  const name = marked(member, visit.marks.value);
  const isHost = visit.isHost.value;
  const mayRemove = (isHost || visit.isOwner.value) && !isOwner(room, player);
  const isRemote = !bot && !peopleAt(visit).includes(member);
  const mute = isMuted(player) ? "unmute" : "mute";
  const seatIsIdle =
    !hasFormat(room) && seat !== null && isAway(member) && !hasResigned(room, member);
  const button = (deed: string, press: () => void): JSX.Element => (
    <button
      type="button"
      class="small"
      aria-label={t(`member-label-${deed}`, { name })}
      onClick={press}
    >
      {t(`member-do-${deed}`)}
    </button>
  );
  return (
    <>
      {isRemote && button(mute, () => setMuted(player, !isMuted(player)))}
      {isHost &&
        seatIsIdle &&
        spectatorsHere(room).length > 0 &&
        button(
          "give-seat",
          asking((to) => to.askWhoGetsSeat(visit, room, member)),
        )}
      {isHost &&
        isRemote &&
        connected &&
        button(
          "make-host",
          asking((to) => to.askToMakeHost(visit, member)),
        )}
      {mayRemove &&
        button(
          "remove",
          asking((to) => to.askToRemove(visit, room, member)),
        )}
    </>
  );
}

function Bots({ visit, room, members: bots, Extra }: RowsProps): JSX.Element {
  const last = bots.at(-1);
  const levels = LEVELS.flatMap((level) => {
    const count = bots.filter((bot) => bot.level === level).length;
    return count > 0 ? t(`bots-count-${level}`, { count }) : [];
  });
  const remove = (some: Member[]): boolean =>
    visit.send(...some.map(({ player }) => ({ type: "REMOVE_MEMBER" as const, player })));
  return (
    <li class="member">
      <span class="avatar" />
      <div class="who">
        <p>{t("bots-total", { count: bots.length })}</p>
        <small class="muted">{levels.join(" · ")}</small>
      </div>
      {visit.isHost.value && !room.match && !room.event && (
        <div class="member-buttons">
          {Extra && last && <Extra visit={visit} room={room} member={last} />}
          <button type="button" class="small" onClick={() => remove(bots.slice(-1))}>
            {t("bots-remove-one")}
          </button>
          <button type="button" class="small" onClick={() => remove(bots)}>
            {t("bots-remove-all")}
          </button>
        </div>
      )}
    </li>
  );
}
