import type { JSX } from "preact";
import { Loading } from "../../kit/ui/loading";
import { Modal } from "../../kit/ui/modal";
import type { Face } from "../../session/visit";
import { useLazy } from "../../shell/lazy";
import { roomPath } from "../../shell/navigation";
import { sharedLink, withoutScheme } from "../../shell/shared-link";
import { t } from "../../words/say";

export function QrSheet(props: { room: string; face?: Face; close(): void }): JSX.Element {
  const { room, face, close } = props;
  const qr = useLazy("qr", () => import("../../shell/qr"));
  const path = roomPath(room, face);
  return (
    <Modal title={face ? t(`scan-for-${face}`) : t("scan-to-join", { room })} close={close}>
      {face && (
        <b>
          <bdi>{withoutScheme(sharedLink(path))}</bdi>
        </b>
      )}
      {face && (
        // A screen is a watcher beside the player, and a controller is the player.
        <a
          class="replay-link"
          href={path}
          target={face === "tv" ? "_blank" : undefined}
          rel="noopener"
        >
          {face === "tv" ? t("scan-new-tab") : t("scan-this-device")}
        </a>
      )}
      {face === "tv" ? null : typeof qr === "string" ? (
        <Loading name="qr" failed={qr === "failed"} />
      ) : (
        <qr.QrCode text={sharedLink(path)} />
      )}
      <button type="button" onClick={close}>
        {t("scan-done")}
      </button>
    </Modal>
  );
}
