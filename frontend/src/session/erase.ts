// What the page holds of someone, once an admin has erased them.

import type { MatchPlayer, RoomState } from "../generated/protocol";
import { ERASED_NAME, shownName } from "../words/wire";
import type { Person } from "./marks";
import type { ShownMatch } from "./match";

export function roomWithout(room: RoomState, erased: string): RoomState {
  const { members, removed, match } = room;
  return {
    ...room,
    members: unnamed(members, erased),
    removed: unnamed(removed, erased),
    match: match && { ...match, players: seatsWithout(match.players, erased) },
  };
}

export function matchWithout(match: ShownMatch, erased: string): ShownMatch {
  const { players, result } = match;
  return {
    ...match,
    players: seatsWithout(players, erased),
    result: result && { ...result, players: seatsWithout(result.players, erased) },
  };
}

function seatsWithout(players: MatchPlayer[], erased: string): MatchPlayer[] {
  return unnamed(players, erased).map((one) => ({ ...one, earlier: unnamed(one.earlier, erased) }));
}

export function unnamed<One extends Person>(people: One[], erased: string): One[] {
  return people.map((one) =>
    one.player === erased ? { ...one, name: shownName(ERASED_NAME) } : one,
  );
}
