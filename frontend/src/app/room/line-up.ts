// Who is on which team before a match or an event, and the changes that the host can ask for.

import type { Member, RoomState, Teams } from "../../generated/protocol";
import { hasFormat, seated, wantsToPlay } from "../../session/people";

/** Each player's team, as `SET_TEAMS` takes it. */
export type Placing = Record<string, number | null>;

export interface Team {
  team: number;
  members: Member[];
}

export interface LineUp {
  players: Member[];
  /** Those to show, which in an event are the ones in use and one more. */
  teams: Team[];
  /** The most players on a team. */
  size: number;
  /** How many teams the players are dealt into. */
  dealt: number;
  /** How many bots would make teams that are even, and enough to start. */
  shortBy: number;
}

export function lineUpOf(room: RoomState, { count, size }: Teams): LineUp {
  const inEvent = hasFormat(room);
  // One who is away for a moment keeps their place on a team.
  const players = inEvent ? room.members.filter((one) => wantsToPlay(room, one)) : seated(room);
  const all = Array.from({ length: count }, (_, team) => ({
    team,
    members: players.filter((member) => member.team === team),
  }));
  if (!inEvent) {
    const even = Math.max(Math.ceil(room.min_seats / count), ...all.map(headcount));
    const shortBy = Math.min(room.max_seats, even * count) - players.length;
    return { players, teams: all, size, dealt: count, shortBy };
  }
  const used = all.filter(headcount);
  const spare = all.filter((team) => !headcount(team)).slice(0, Math.max(1, 2 - used.length));
  const teams = all.filter((team) => used.includes(team) || spare.includes(team));
  const dealt = Math.min(count, Math.max(2, Math.ceil(players.length / size)));
  const shortBy = Math.max(dealt, used.length) * size - players.length;
  return { players, teams, size, dealt, shortBy };
}

function headcount({ members }: Team): number {
  return members.length;
}

/** By the server's rule, a bot or someone who has not picked gives way on a full team. */
export function hasPlace({ members }: Team, size: number): boolean {
  return members.length < size || members.some(({ bot, picked }) => bot || !picked);
}

export interface Move {
  to: number;
  /** Takes the place that is left, if the team is full. */
  swap?: Member;
  placing: Placing;
}

export function movesOf({ player, team: own }: Member, { teams, size }: LineUp): Move[] {
  return teams.flatMap(({ team: to, members }): Move[] => {
    if (to === own) return [];
    if (members.length < size) return [{ to, placing: { [player]: to } }];
    // One bot of a level is as good as another.
    const distinct = members.filter(
      (one) => !one.bot || one === members.findLast(({ level }) => level === one.level),
    );
    return distinct.map((swap) => ({ to, swap, placing: { [player]: to, [swap.player]: own } }));
  });
}
