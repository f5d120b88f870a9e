import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { RoomState } from "../../generated/protocol";
import { notify } from "../../session/notice";
import { copy } from "../../shell/clipboard";
import { gamePage } from "../../shell/games";
import { roomPath } from "../../shell/navigation";
import { LAN_ORIGIN, sharedLink } from "../../shell/shared-link";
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
      <h2>Invite a friend</h2>
      <div class="field">
        <input
          type="text"
          readOnly
          aria-label="Invite link"
          value={inviteLink(room.room)}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" onClick={() => copyInvite(room.room)}>
          Copy link
        </button>
      </div>
      <div class="row">
        <Sharing room={room} />
        <Lock visit={visit} room={room} />
        {LAN_ORIGIN && <small class="muted">This link works on your own network.</small>}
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
          Share
        </button>
      )}
      <button type="button" class="small" onClick={() => (showingQr.value = true)}>
        QR code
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
      Invite
    </button>
  );
}

export async function copyInvite(room: string): Promise<void> {
  const link = inviteLink(room);
  notify((await copy(link)) ? "Invite link copied." : `Send this link: ${link}`);
}

async function share({ room, game }: RoomState): Promise<void> {
  const text = `Play ${gamePage(game).title} with me on Kickabout`;
  await navigator.share({ text, url: inviteLink(room) }).catch((error: Error) => {
    // Closing the sheet is no failure.
    if (error.name !== "AbortError") return copyInvite(room);
  });
}

function inviteLink(room: string): string {
  return sharedLink(roomPath(room));
}
