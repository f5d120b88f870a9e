// The page at /link and /link/CODE, on which two devices become one player.

import type { JSX } from "preact";
import { PageHead } from "../shell/page-head";
import { t } from "../words/say";
import { EnterCode } from "./enter-code";
import { ShowCode } from "./show-code";
import "./devices.css";

export function DevicesPage({ code }: { code: string }): JSX.Element {
  return (
    <main class="devices">
      <PageHead title={t("home-other-device")} />
      <p>{t("devices-why")}</p>
      <div class="devices-sides">
        {/* Whoever came with a code is on the new device. */}
        {!code && <ShowCode />}
        <EnterCode scanned={code} />
      </div>
    </main>
  );
}
