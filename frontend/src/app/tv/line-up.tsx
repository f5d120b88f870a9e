// Between matches: the last result, who is here, and what the room is waiting for.

import type { JSX } from "preact";
import type { Member, RoomState } from "../../generated/protocol";
import { Name } from "../../kit/ui/name";
import { seatClass } from "../../kit/ui/seat-colour";
import { TeamMark, teamName } from "../../kit/ui/team";
import {
  absenceOf,
  hasFormat,
  missingPlayers,
  onlookers,
  queued,
  seated,
  stateName,
} from "../../session/people";
import { ScrollBox } from "../../shell/event/display";
import { formatTitle } from "../../shell/event/formats";
import { gamePage } from "../../shell/games";
import { t } from "../../words/say";
import type { RoomProps } from "../room/room";
import { StartButton } from "../room/start";
import { TvResult } from "./result";

interface Group {
  title: string;
  team?: number;
  members: Member[];
}

export function LineUp({ visit, room }: RoomProps): JSX.Element {
  const { title, Art } = gamePage(room.game);
  const match = visit.match.value;
  const missing = missingPlayers(room);
  return (
    <div class="board">
      {match?.result && <TvResult visit={visit} room={room} match={match} />}
      <section class="card stack grows">
        <header>
          <span class="thumbnail" aria-hidden="true">
            <Art />
          </span>
          <div>
            <h2>{hasFormat(room) ? `${formatTitle(room.format.format)} · ${title}` : title}</h2>
            {missing > 0 ? (
              <p class="muted">{t("tv-missing", { count: missing })}</p>
            ) : (
              <StartButton visit={visit} room={room} label={t("lobby-start")} />
            )}
          </div>
        </header>
        <ScrollBox label={t("tv-who")}>
          <div class="groups">
            {groupsOf(room).map(({ title, team, members }) => (
              <section key={title} class={team === undefined ? "wide" : undefined}>
                <h3>
                  {team !== undefined && <TeamMark team={team} />} {title}
                </h3>
                <ul aria-label={title}>
                  {members.map((member) => (
                    <li
                      key={member.player}
                      class={
                        team === undefined && member.seat !== null
                          ? seatClass(member.seat)
                          : undefined
                      }
                    >
                      <Name of={member} marks={visit.marks.value} />
                      <small class="muted">{tagOf(member)}</small>
                    </li>
                  ))}
                </ul>
              </section>
            ))}
          </div>
        </ScrollBox>
      </section>
    </div>
  );
}

function tagOf(member: Member): string | null {
  const state = member.bot ? "bot" : absenceOf(member);
  return state && stateName(state);
}

function groupsOf(room: RoomState): Group[] {
  const players = hasFormat(room) ? [...seated(room), ...queued(room)] : seated(room);
  const teams = [...new Set(players.flatMap(({ team }) => team ?? []))].sort((a, b) => a - b);
  const on = (team: number | null): Member[] => players.filter((one) => one.team === team);
  return [
    ...teams.map((team) => ({ title: teamName(team), team, members: on(team) })),
    { title: hasFormat(room) ? t("members-entrants") : t("members-players"), members: on(null) },
    { title: t("tv-next"), members: hasFormat(room) ? [] : queued(room) },
    { title: t("members-watching"), members: onlookers(room) },
  ].filter(({ members }) => members.length > 0);
}
