// Who sits, who waits and who watches.

import type { JSX } from "preact";
import type { Member } from "../../generated/protocol";
import { hasFormat, onlookers, queued, seated, signUps } from "../../session/people";
import { fetched, useLazy } from "../../shell/lazy";
import { t } from "../../words/say";
import { EntrantsHead, FreeSeats } from "./free-seats";
import { Group, Rows } from "./member-rows";
import type { RoomProps } from "./room";

export function Members({ visit, room }: RoomProps): JSX.Element {
  const removed = fetched(
    useLazy(room.removed.length > 0 ? "removed" : null, () => import("./removed")),
  );
  const List = hasFormat(room) ? Entrants : Seats;
  return (
    <>
      <List visit={visit} room={room} />
      {removed && <removed.Removed visit={visit} room={room} />}
    </>
  );
}

function Seats({ visit, room }: RoomProps): JSX.Element {
  return (
    <>
      <ByTeamOr visit={visit} room={room}>
        <ul class="members" aria-label={t("members-players")}>
          <Rows visit={visit} room={room} members={seated(room)} />
          <FreeSeats visit={visit} room={room} fill={t("seats-fill")} />
        </ul>
      </ByTeamOr>
      <Group visit={visit} room={room} title={t("members-queue")} members={queued(room)} />
      <Group visit={visit} room={room} title={t("members-watching")} members={onlookers(room)} />
    </>
  );
}

/** Those who are in the event, or before it those who would be. */
function Entrants({ visit, room }: RoomProps): JSX.Element {
  const ids = new Set(
    (room.event ? visit.event.entrants.value : signUps(room)).map(({ player }) => player),
  );
  const isMe = (member: Member): number => Number(member === visit.me.value);
  const members = [...room.members].sort((a, b) => isMe(b) - isMe(a));
  const entrants = members.filter(({ player }) => ids.has(player));
  const others = members.filter(({ player }) => !ids.has(player));
  return (
    <>
      <EntrantsHead visit={visit} room={room} count={entrants.length} />
      <ByTeamOr visit={visit} room={room}>
        <ul class={room.event ? "members" : "members entrants"} aria-label={t("members-entrants")}>
          <Rows visit={visit} room={room} members={entrants} />
        </ul>
      </ByTeamOr>
      <Group
        visit={visit}
        room={room}
        title={room.event ? t("members-watching") : t("members-not-entering")}
        members={others}
      />
    </>
  );
}

/** The players team by team, where there are teams, and otherwise `children`. */
function ByTeamOr({
  visit,
  room,
  children,
}: RoomProps & { children: JSX.Element }): JSX.Element | null {
  const teams = room.event ? null : room.teams;
  const part = useLazy(teams ? "teams" : null, () => import("./teams"));
  if (!teams || part === "failed") return children;
  return part === "loading" ? null : <part.Teams visit={visit} room={room} teams={teams} />;
}
