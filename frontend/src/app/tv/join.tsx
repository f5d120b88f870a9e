import type { JSX } from "preact";
import type { RoomState } from "../../generated/protocol";
import { roomPath } from "../../shell/navigation";
import { QrCode } from "../../shell/qr";
import { sharedLink, withoutScheme } from "../../shell/shared-link";

export function Join({ room }: { room: RoomState }): JSX.Element {
  const link = sharedLink(roomPath(room.room, "pad"));
  return (
    <section class="card join" aria-label="Join">
      <h1>
        <span class="muted">{room.club ? "Club" : "Room"}</span> {room.room}
      </h1>
      <QrCode text={link} />
      <p>
        {room.locked ? "The room is locked to newcomers." : "Scan to play with your phone, or open"}
      </p>
      <a href={link}>{withoutScheme(link)}</a>
    </section>
  );
}
