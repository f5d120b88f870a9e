// The first device's part.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { minutesAndSeconds } from "../kit/ui/minutes";
import { useSecondsLeft } from "../kit/ui/seconds-left";
import { QrCode } from "../shell/qr";
import { LAN_ORIGIN, sharedLink } from "../shell/shared-link";
import { Problem, useAttempt } from "./attempt";
import { grouped, linkPath } from "./code";
import { makeCode, type OwnCode } from "./linking";

export function ShowCode(): JSX.Element {
  const own = useSignal<OwnCode | null>(null);
  const attempt = useAttempt();
  const secondsLeft = useSecondsLeft(own.value?.endsAtMs ?? 0);
  const show = (): void => attempt.run(async () => (own.value = await makeCode()));
  return (
    <section class="card stack" aria-labelledby="show-code">
      <h2 id="show-code">On your first device</h2>
      {own.value && secondsLeft > 0 ? (
        <Code own={own.value} secondsLeft={secondsLeft} />
      ) : (
        <>
          <p class="muted" role="status">
            {own.value ? "That code has run out." : "Get a code here, to use on the new device."}
          </p>
          <button type="button" class="primary" aria-disabled={attempt.busy} onClick={show}>
            {own.value ? "Show a new code" : "Show a code"}
          </button>
          <Problem of={attempt} />
        </>
      )}
    </section>
  );
}

function Code({ own, secondsLeft }: { own: OwnCode; secondsLeft: number }): JSX.Element {
  const code = useRef<HTMLParagraphElement>(null);
  // The button that had the focus has gone.
  useEffect(() => code.current?.focus(), []);
  return (
    <div class="own-code">
      <p ref={code} class="digits" tabIndex={-1} translate={false}>
        {grouped(own.code)}
      </p>
      <QrCode text={sharedLink(linkPath(own.code))} />
      <p>
        Scan it with the new device, or type it at <b>{sharedLink("/link")}</b>
        {LAN_ORIGIN && " on your own network"}.
      </p>
      <p class="muted">
        It works once, for another <b role="timer">{minutesAndSeconds(secondsLeft)}</b>. Keep it to
        yourself: whoever uses it becomes <bdi>{own.name}</bdi>.
      </p>
    </div>
  );
}
