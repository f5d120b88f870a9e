import type { JSX } from "preact";
import type { ShownMatch } from "../../session/match";
import { Result } from "../room/result";
import type { RoomProps } from "../room/room";

/** With no buttons, and no ratings: those are for a club's members, and a screen is none. */
export function TvResult({ visit, room, match }: RoomProps & { match: ShownMatch }): JSX.Element {
  return (
    <Result visit={visit} room={{ ...room, club: null }} match={match}>
      {null}
    </Result>
  );
}
