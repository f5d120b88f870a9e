import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { RoomState } from "../../generated/protocol";
import { site } from "../../net/site";
import { notify } from "../../session/notice";
import { copy } from "../../shell/clipboard";
import { gamePage } from "../../shell/games";
import { roomPath } from "../../shell/navigation";
import { LAN_ORIGIN, sharedLink } from "../../shell/shared-link";
import { t } from "../../words/say";
import { MakeClubButton } from "./club";
import { Lock } from "./lock";
import { Open } from "./open";
import { QrSheet } from "./qr-sheet";
import type { RoomProps } from "./room";
import { Screens } from "./screens";

const CAN_SHARE = "share" in navigator;

export function Invite({ visit, room }: RoomProps): JSX.Element {
  return (
    <section class="card stack invite">
      <h2>{t("invite-title")}</h2>
      <div class="field">
        <input
          type="text"
          dir="ltr"
          readOnly
          aria-label={t("invite-link")}
          value={inviteLink(room.room)}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" onClick={() => copyInvite(room.room)}>
          {t("invite-copy")}
        </button>
      </div>
      <div class="row">
        <Sharing room={room} />
        <Lock visit={visit} room={room} />
        {LAN_ORIGIN && <small class="muted">{t("invite-lan")}</small>}
      </div>
      <Screens visit={visit} room={room} />
      <Open visit={visit} room={room} />
      <MakeClubButton visit={visit} room={room} />
    </section>
  );
}

export function Sharing({ room }: { room: RoomState }): JSX.Element {
  const showingQr = useSignal(false);
  return (
    <>
      {CAN_SHARE && (
        <button type="button" class="small" onClick={() => share(room)}>
          {t("invite-share")}
        </button>
      )}
      <button type="button" class="small" onClick={() => (showingQr.value = true)}>
        {t("invite-qr")}
      </button>
      {showingQr.value && <QrSheet room={room.room} close={() => (showingQr.value = false)} />}
    </>
  );
}

/** For beside a free seat: on a phone, the card with the link is below the fold. */
export function InviteButton({ room }: { room: RoomState }): JSX.Element {
  return (
    <button
      type="button"
      class="small primary"
      onClick={() => (CAN_SHARE ? share(room) : copyInvite(room.room))}
    >
      {t("invite-button")}
    </button>
  );
}

export async function copyInvite(room: string): Promise<void> {
  const link = inviteLink(room);
  notify((await copy(link)) ? t("invite-copied") : t("invite-send", { link }));
}

async function share({ room, game }: RoomState): Promise<void> {
  const text = t("invite-message", { game: gamePage(game).title, site: site.name });
  await navigator.share({ text, url: inviteLink(room) }).catch((error: Error) => {
    // Closing the sheet is no failure.
    if (error.name !== "AbortError") return copyInvite(room);
  });
}

function inviteLink(room: string): string {
  return sharedLink(roomPath(room));
}
