// A room in full, as a shared screen or as a controller. Each is fetched while the page connects.

import type { ComponentType, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Loading } from "../kit/ui/loading";
import { reload } from "../session/version";
import type { Face, Visit } from "../session/visit";
import { useLazy } from "../shell/lazy";
import { Connecting, Ended } from "./outside-room";
import type { RoomProps } from "./room/room";

const FACES: Record<Face | "full", () => Promise<{ Page: ComponentType<RoomProps> }>> = {
  full: async () => ({ Page: (await import("./room/room")).Room }),
  tv: () => import("./tv/page"),
  pad: () => import("./pad/page"),
};

export function RoomFace({ visit }: { visit: Visit }): JSX.Element {
  const face = visit.face ?? "full";
  const loaded = useLazy(face, FACES[face], visit.face ? "later" : "lobby");
  const room = visit.room.value;
  const failing = visit.status.value === "reconnecting";
  const isIn = room && !visit.settingUp.value;
  const wasDown = useRef(false);
  wasDown.current ||= failing;
  // The code failed with the server, and a browser may not fetch a module a second time.
  const needsReload = loaded === "failed" && wasDown.current;
  useEffect(() => {
    if (needsReload && isIn) reload();
  }, [needsReload && !!isIn]);
  if (visit.ended.value && loaded !== "loading") return <Ended refusal={visit.ended.value} />;
  if (!isIn || loaded === "loading" || needsReload) return <Connecting failing={failing} />;
  if (loaded === "failed") {
    return (
      <main class="face">
        <Loading name="page" failed />
      </main>
    );
  }
  return <loaded.Page visit={visit} room={room} />;
}
