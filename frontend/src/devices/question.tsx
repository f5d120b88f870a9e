// Asks before linking, since a stranger's code would take this device's clubs.

import type { JSX } from "preact";
import { Modal } from "../kit/ui/modal";
import { HOME } from "../net/site";
import { notify } from "../session/notice";
import { wayBack } from "../session/way-back";
import { followAddress, place } from "../shell/navigation";
import { rich, t } from "../words/say";
import { Problem, useAttempt } from "./attempt";
import { accept, type Offer } from "./linking";

export function Question({ offer, close }: { offer: Offer; close(): void }): JSX.Element {
  const attempt = useAttempt();
  const name = <bdi>{offer.owner.name}</bdi>;
  const link = async (): Promise<void> => {
    await accept(offer);
    notify(t("devices-linked", { name: offer.owner.name }));
    if (place.peek().kind !== "link") return;
    // So that Back does not lead to a used code.
    history.replaceState(null, "", HOME);
    followAddress();
  };
  // Once it is sent, it cannot be called off.
  const cancel = (): void => {
    if (!attempt.busy) close();
  };
  return (
    <Modal title={rich("devices-question", { name })} close={cancel}>
      <p class="muted">
        {rich("devices-will-join", { name })}
        {wayBack()?.playing && ` ${t("devices-finish-first")}`}
      </p>
      <p>
        <b>{t("devices-never")}</b> {t("devices-never-why")}
      </p>
      <Problem of={attempt} />
      <div class="row choices">
        {/* First, so that it has the focus and a stray Enter does no harm. */}
        <button type="button" aria-disabled={attempt.busy} onClick={cancel}>
          {t("common-cancel")}
        </button>
        <button
          type="button"
          class="primary"
          aria-disabled={attempt.busy}
          onClick={() => attempt.run(link)}
        >
          {t("devices-link")}
        </button>
      </div>
    </Modal>
  );
}
