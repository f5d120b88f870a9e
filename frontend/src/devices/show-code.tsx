// The first device's part.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { minutesAndSeconds } from "../kit/ui/minutes";
import { useSecondsLeft } from "../kit/ui/seconds-left";
import { at } from "../net/site";
import { QrCode } from "../shell/qr";
import { LAN_ORIGIN, sharedLink } from "../shell/shared-link";
import { rich, t } from "../words/say";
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
      <h2 id="show-code">{t("devices-first")}</h2>
      {own.value && secondsLeft > 0 ? (
        <Code own={own.value} secondsLeft={secondsLeft} />
      ) : (
        <>
          <p class="muted" role="status">
            {own.value ? t("devices-run-out") : t("devices-get-code")}
          </p>
          <button type="button" class="primary" aria-disabled={attempt.busy} onClick={show}>
            {own.value ? t("devices-show-new") : t("devices-show")}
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
      <p ref={code} class="digits" dir="ltr" tabIndex={-1} translate={false}>
        {grouped(own.code)}
      </p>
      <QrCode text={sharedLink(linkPath(own.code))} />
      <p>
        {rich(LAN_ORIGIN ? "devices-scan-nearby" : "devices-scan", {
          address: <b dir="ltr">{sharedLink(at("/link"))}</b>,
        })}
      </p>
      <p class="muted">
        {rich("devices-keep-secret", {
          time: <b role="timer">{minutesAndSeconds(secondsLeft)}</b>,
          name: <bdi>{own.name}</bdi>,
        })}
      </p>
    </div>
  );
}
