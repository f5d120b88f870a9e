// What a room says of the server, and of a match that nobody plays.

import type { JSX } from "preact";
import type { Loss } from "../../net/socket";
import type { Visit } from "../../session/visit";
import { Idle } from "./warnings";

const LOSSES: Record<Loss, string> = {
  dropped: "Connection lost. Reconnecting…",
  restart: "The server is restarting. Reconnecting…",
  refused: "The server asked for a pause. Reconnecting soon…",
};

export function Banners({ visit }: { visit: Visit }): JSX.Element {
  const reconnecting = visit.status.value === "reconnecting";
  const waiting = visit.link.silence.lasting.value && "Waiting for the server…";
  const trouble = reconnecting ? LOSSES[visit.loss.value] : waiting;
  return (
    <>
      {trouble && (
        <p class="banner" role="alert">
          {trouble}
        </p>
      )}
      {!trouble && visit.warnings.idle.value && <Idle visit={visit} />}
    </>
  );
}
