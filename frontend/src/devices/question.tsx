// Asks before linking, since a stranger's code would take this device's clubs.

import type { JSX } from "preact";
import { Modal } from "../kit/ui/modal";
import { notify } from "../session/notice";
import { wayBack } from "../session/way-back";
import { followAddress, place } from "../shell/navigation";
import { Problem, useAttempt } from "./attempt";
import { accept, type Offer } from "./linking";

export function Question({ offer, close }: { offer: Offer; close(): void }): JSX.Element {
  const attempt = useAttempt();
  const name = <bdi>{offer.owner.name}</bdi>;
  const link = async (): Promise<void> => {
    await accept(offer);
    // The marks do for plain text what <bdi> does.
    notify(`This device now plays as \u2068${offer.owner.name}\u2069.`);
    if (place.peek().kind !== "link") return;
    // So that Back does not lead to a used code.
    history.replaceState(null, "", "/");
    followAddress();
  };
  // Once it is sent, it cannot be called off.
  const cancel = (): void => {
    if (!attempt.busy) close();
  };
  return (
    <Modal title={<>Play as {name} on this device?</>} close={cancel}>
      <p class="muted">
        This device’s matches and clubs will join {name}. This cannot be undone.
        {wayBack()?.playing && " Finish your match first, or you lose your seat in it."}
      </p>
      <p>
        <b>Never accept a code from someone else.</b> They could play as you, and take your clubs.
      </p>
      <Problem of={attempt} />
      <div class="row choices">
        {/* First, so that it has the focus and a stray Enter does no harm. */}
        <button type="button" aria-disabled={attempt.busy} onClick={cancel}>
          Cancel
        </button>
        <button
          type="button"
          class="primary"
          aria-disabled={attempt.busy}
          onClick={() => attempt.run(link)}
        >
          Link this device
        </button>
      </div>
    </Modal>
  );
}
