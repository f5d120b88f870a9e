import type { JSX } from "preact";
import { roomPath } from "../state/navigation";
import { notify } from "../state/notice";
import { Lock } from "./people";
import type { RoomProps } from "./room";

export function Invite({ visit, room }: RoomProps): JSX.Element {
  return (
    <section class="card stack">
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
      {(visit.isHost.value || room.locked) && (
        <div class="row">
          <Lock visit={visit} room={room} />
        </div>
      )}
    </section>
  );
}

export async function copyInvite(room: string): Promise<void> {
  const link = inviteLink(room);
  notify((await copy(link)) ? "Invite link copied." : `Send this link: ${link}`);
}

function inviteLink(room: string): string {
  return location.origin + roomPath(room);
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP on a LAN has no clipboard API, but may still copy a selection.
    const focused = document.activeElement;
    const field = document.createElement("textarea");
    Object.assign(field, { value: text, readOnly: true, className: "unseen" });
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
