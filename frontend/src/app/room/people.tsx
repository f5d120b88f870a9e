import type { JSX } from "preact";
import { hasResigned } from "../../session/people";
import { LanguageSwitch } from "../../shell/language-switch";
import { t } from "../../words/say";
import { ClubHead } from "./club";
import { Sharing } from "./invite";
import { Lock } from "./lock";
import { Members } from "./members";
import { Open } from "./open";
import { askToEndMatch } from "./questions";
import type { RoomProps } from "./room";

export function People({ visit, room }: RoomProps): JSX.Element {
  const me = visit.me.value;
  // In an event, to end one's own match is to resign it.
  const hasGivenUp = !!room.event && !!me && hasResigned(room, me);
  return (
    <>
      <ClubHead visit={visit} room={room} />
      <Members visit={visit} room={room} />
      <div class="row">
        <LanguageSwitch />
        <Sharing room={room} />
        <Lock visit={visit} room={room} />
        {visit.isHost.value && room.match && !hasGivenUp && (
          <button type="button" class="small" onClick={() => askToEndMatch(visit)}>
            {t("panel-end-match")}
          </button>
        )}
      </div>
      <Open visit={visit} room={room} />
    </>
  );
}
