// The room on a TV, with phones for controllers.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Face } from "../../session/visit";
import { roomPath } from "../../shell/navigation";
import { t } from "../../words/say";
import { QrSheet } from "./qr-sheet";
import type { RoomProps } from "./room";

export function Screens({ visit, room }: RoomProps): JSX.Element {
  const shown = useSignal<Face | null>(null);
  const { screens } = room;
  // Each is for another device as a rule, so a click gives the address to take there.
  const link = (face: Face, text: string): JSX.Element => (
    <a
      class="replay-link"
      href={roomPath(room.room, face)}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        shown.value = face;
      }}
    >
      {text}
    </a>
  );
  const remove = (): boolean =>
    visit.send(...screens.map((player) => ({ type: "REMOVE_MEMBER", player }) as const));
  return (
    <div class="row">
      {link("tv", t("screens-tv"))}
      {link("pad", t("screens-pad"))}
      {screens.length > 0 && <small>{t("screens-watching", { count: screens.length })}</small>}
      {screens.length > 0 && visit.isHost.value && (
        <button type="button" class="small" onClick={remove}>
          {t("screens-remove", { count: screens.length })}
        </button>
      )}
      {shown.value && (
        <QrSheet room={room.room} face={shown.value} close={() => (shown.value = null)} />
      )}
    </div>
  );
}
