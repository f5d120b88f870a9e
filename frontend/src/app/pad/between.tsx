// A pad outside a match of its own. It has all that a host needs, so a room can do without a laptop.

import type { JSX } from "preact";
import { hasFormat } from "../../session/people";
import { gamePage } from "../../shell/games";
import { LanguageSwitch } from "../../shell/language-switch";
import { useLazy } from "../../shell/lazy";
import { t } from "../../words/say";
import { TeamChoice } from "../couch/team-choice";
import { FormatChoice } from "../event/format";
import { askToLeave } from "../room/leave";
import { Members } from "../room/members";
import { askForName, NamePrompt } from "../room/name";
import { Options } from "../room/options";
import { GamePicker } from "../room/picker";
import { isRematch, Result } from "../room/result";
import type { RoomProps } from "../room/room";
import { Spectating } from "../room/seat";
import { AskToStart, StartButton } from "../room/start";

export function Between({ visit, room }: RoomProps): JSX.Element {
  const match = visit.match.value;
  const inEvent = !!room.event || visit.event.onScreen.value;
  const events = useLazy(
    inEvent || hasFormat(room) ? "event" : null,
    () => import("../event/views"),
  );
  return (
    <div class="between">
      <NamePrompt visit={visit} />
      {match?.result && (
        <Result visit={visit} room={room} match={match}>
          {null}
        </Result>
      )}
      {!inEvent && <NextMatch visit={visit} room={room} />}
      {inEvent && typeof events !== "string" && <events.Hall visit={visit} room={room} />}
      <div class="row">
        <button type="button" class="small" onClick={askForName}>
          {t("handset-change-name")}
        </button>
        <button type="button" class="small" onClick={() => askToLeave(visit)}>
          {t("bar-leave")}
        </button>
        <LanguageSwitch />
      </div>
    </div>
  );
}

function NextMatch({ visit, room }: RoomProps): JSX.Element {
  const match = visit.match.value;
  const host = visit.isHost.value;
  const { title } = gamePage(room.game);
  return (
    <section class="card stack">
      <h2>{room.match ? t("handset-in-play", { game: title }) : title}</h2>
      <Spectating visit={visit} room={room} />
      {!room.match && (
        <>
          <div class="row team-choice">
            <TeamChoice visit={visit} />
          </div>
          <StartButton
            visit={visit}
            room={room}
            label={match && isRematch(room, match) ? t("result-rematch") : t("lobby-start")}
          />
          <AskToStart visit={visit} />
        </>
      )}
      <details>
        <summary>{host && !room.match ? t("handset-settings") : t("members-players")}</summary>
        <div class="stack">
          {host && !room.match && <GamePicker visit={visit} room={room} />}
          {host && !room.match && <FormatChoice visit={visit} room={room} />}
          <Members visit={visit} room={room} />
          {!room.match && <Options visit={visit} room={room} />}
        </div>
      </details>
    </section>
  );
}
