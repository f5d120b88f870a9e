// The page at /link and /link/CODE, on which two devices become one player.

import type { JSX } from "preact";
import { PageHead } from "../shell/page-head";
import { EnterCode } from "./enter-code";
import { ShowCode } from "./show-code";
import "./devices.css";

export function DevicesPage({ code }: { code: string }): JSX.Element {
  return (
    <main class="devices">
      <PageHead title="Use another device" />
      <p>Be the same player on your phone and your laptop, with the same matches and clubs.</p>
      <div class="devices-sides">
        {/* Whoever came with a code is on the new device. */}
        {!code && <ShowCode />}
        <EnterCode scanned={code} />
      </div>
    </main>
  );
}
