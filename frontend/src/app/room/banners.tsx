// What a room says of the server, and of a match that nobody plays.

import type { JSX } from "preact";
import type { Visit } from "../../session/visit";
import { fetched, useLazy } from "../../shell/lazy";
import { t } from "../../words/say";

export function Banners({ visit }: { visit: Visit }): JSX.Element {
  const warnings = fetched(
    useLazy(visit.warnings.idle.value ? "idle" : null, () => import("./warnings")),
  );
  const reconnecting = visit.status.value === "reconnecting";
  const waiting = visit.link.silence.lasting.value && t("banner-waiting");
  const trouble = reconnecting ? t(`banner-loss-${visit.loss.value}`) : waiting;
  return (
    <>
      {trouble && (
        <p class="banner" role="alert">
          {trouble}
        </p>
      )}
      {!trouble && warnings && <warnings.Idle visit={visit} />}
    </>
  );
}
