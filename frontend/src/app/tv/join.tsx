import type { JSX } from "preact";
import type { RoomState } from "../../generated/protocol";
import { roomPath } from "../../shell/navigation";
import { QrCode } from "../../shell/qr";
import { sharedLink, withoutScheme } from "../../shell/shared-link";
import { t } from "../../words/say";

export function Join({ room }: { room: RoomState }): JSX.Element {
  const link = sharedLink(roomPath(room.room, "pad"));
  return (
    <section class="card join" aria-label={t("tv-join")}>
      <h1>
        <span class="muted">{room.club ? t("bar-club") : t("bar-room")}</span> {room.room}
      </h1>
      <QrCode text={link} />
      <p>{room.locked ? t("tv-locked") : t("tv-scan")}</p>
      <a href={link} dir="ltr">
        {/* So that a long address breaks before the code, and not inside it. */}
        {withoutScheme(link).slice(0, -room.room.length)}
        <wbr />
        {room.room}
      </a>
    </section>
  );
}
