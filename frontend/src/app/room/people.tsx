import type { JSX } from "preact";
import { Sharing } from "./invite";
import { Lock } from "./lock";
import { Members } from "./members";
import { askToEndMatch } from "./questions";
import type { RoomProps } from "./room";

export function People({ visit, room }: RoomProps): JSX.Element {
  return (
    <>
      <Members visit={visit} room={room} />
      <div class="row">
        <Sharing room={room} />
        <Lock visit={visit} room={room} />
        {visit.isHost.value && room.match && (
          <button type="button" class="small" onClick={() => askToEndMatch(visit)}>
            End match
          </button>
        )}
      </div>
    </>
  );
}
