import type { JSX } from "preact";
import { Loading } from "../../kit/ui/loading";
import { Modal } from "../../kit/ui/modal";
import type { Face } from "../../session/visit";
import { useLazy } from "../../shell/lazy";
import { roomPath } from "../../shell/navigation";
import { sharedLink, withoutScheme } from "../../shell/shared-link";

const TITLES: Record<Face, string> = {
  tv: "Open this address on the TV",
  pad: "Scan to use a phone as a controller",
};

export function QrSheet(props: { room: string; face?: Face; close(): void }): JSX.Element {
  const { room, face, close } = props;
  const qr = useLazy("qr", () => import("../../shell/qr"));
  const path = roomPath(room, face);
  return (
    <Modal title={face ? TITLES[face] : `Scan to join room ${room}`} close={close}>
      {face && <b>{withoutScheme(sharedLink(path))}</b>}
      {face && (
        // A screen is a watcher beside the player, and a controller is the player.
        <a
          class="replay-link"
          href={path}
          target={face === "tv" ? "_blank" : undefined}
          rel="noopener"
        >
          {face === "tv" ? "Open it here, in a new tab" : "Use this device"}
        </a>
      )}
      {face === "tv" ? null : typeof qr === "string" ? (
        <Loading name="QR code" failed={qr === "failed"} />
      ) : (
        <qr.QrCode text={sharedLink(path)} />
      )}
      <button type="button" onClick={close}>
        Done
      </button>
    </Modal>
  );
}
