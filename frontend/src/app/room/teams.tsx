// The players team by team, and the way to pick a side. It is fetched when a room has teams.

import type { JSX } from "preact";
import type { Teams as TeamRules } from "../../generated/protocol";
import { ignoreSecondClick } from "../../kit/ui/double-click";
import { TeamMark, teamCssColour } from "../../kit/ui/team";
import { hasFormat } from "../../session/people";
import { t } from "../../words/say";
import { FreeSeats } from "./free-seats";
import { hasPlace, lineUpOf, type Team } from "./line-up";
import { Group, Rows } from "./member-rows";
import type { RoomProps } from "./room";
import { MoveButton, TeamTools, titleOf } from "./team-tools";
import "./teams.css";

export function Teams({ visit, room, teams }: RoomProps & { teams: TeamRules }): JSX.Element {
  const lineUp = lineUpOf(room, teams);
  const inEvent = hasFormat(room);
  const arranges = visit.isHost.value && !room.match;
  const Extra = arranges ? MoveButton : undefined;
  const freeSeats = room.max_seats - lineUp.players.length;
  const seatsBeyond = freeSeats - lineUp.shortBy;
  // Three teams of up to 6 have only 16 seats between them.
  const sharesSeats = !inEvent && teams.count * teams.size > room.max_seats;
  return (
    <>
      {arranges && <TeamTools visit={visit} room={room} lineUp={lineUp} />}
      <ul class="members teams" aria-label={inEvent ? t("members-entrants") : t("members-players")}>
        {lineUp.teams.map((team) => (
          <li
            key={team.team}
            class={inEvent ? "team" : "team coloured"}
            style={inEvent ? undefined : { "--team": teamCssColour(team.team) }}
          >
            <Head visit={visit} room={room} team={team} size={teams.size} />
            <ul class="members" aria-label={titleOf(room, team.team)}>
              <Rows visit={visit} room={room} members={team.members} Extra={Extra} />
              {!room.match && (
                <FreePlaces
                  count={teams.size - team.members.length}
                  sharedSeats={sharesSeats ? freeSeats : null}
                />
              )}
            </ul>
          </li>
        ))}
        {!inEvent && (
          <FreeSeats
            visit={visit}
            room={room}
            fill={seatsBeyond > 0 ? t("teams-fill-all") : undefined}
          />
        )}
      </ul>
      <Group
        visit={visit}
        room={room}
        title={t("teams-undrawn")}
        members={lineUp.players.filter(({ team }) => team === null)}
        Extra={Extra}
      />
    </>
  );
}

function Head({ visit, room, team, size }: RoomProps & { team: Team; size: number }): JSX.Element {
  const title = titleOf(room, team.team);
  const isOwn = team.members.some((member) => member === visit.me.value);
  const isOpen = isOwn || hasPlace(team, size);
  const join = (): void => {
    ignoreSecondClick();
    visit.send({ type: "JOIN_TEAM", team: team.team });
  };
  const state = isOwn ? "own" : isOpen ? "join" : "full";
  return (
    <div class="team-head">
      <h3>
        {!hasFormat(room) && <TeamMark team={team.team} />} {title}
      </h3>
      {!room.match && (
        <button
          type="button"
          class="small"
          aria-label={t(`teams-label-${state}`, { team: title })}
          aria-pressed={isOwn}
          disabled={!isOpen}
          onClick={join}
        >
          {t(`teams-button-${state}`)}
        </button>
      )}
    </div>
  );
}

interface FreePlacesProps {
  count: number;
  /** The free seats, where there are too few for every team to fill up. */
  sharedSeats: number | null;
}

function FreePlaces({ count, sharedSeats }: FreePlacesProps): JSX.Element | null {
  const most = Math.min(count, sharedSeats ?? count);
  if (most <= 0) return null;
  const shared =
    sharedSeats === 1 ? t("teams-last-seat") : t("teams-shared-seats", { count: most });
  return (
    <li class="member free">
      <span class="avatar" />
      <div class="who muted">{sharedSeats === null ? t("teams-free", { count }) : shared}</div>
    </li>
  );
}
