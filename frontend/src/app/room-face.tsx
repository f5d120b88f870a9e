// A room as a shared screen or a controller, each fetched when it is opened.

import type { ComponentType, JSX } from "preact";
import { Loading } from "../kit/ui/loading";
import type { Face } from "../session/visit";
import { useLazy } from "../shell/lazy";
import type { RoomProps } from "./room/room";

const FACES: Record<Face, () => Promise<{ Page: ComponentType<RoomProps> }>> = {
  tv: () => import("./tv/page"),
  pad: () => import("./pad/page"),
};

export function RoomFace({ face, visit, room }: RoomProps & { face: Face }): JSX.Element {
  const loaded = useLazy(face, FACES[face]);
  if (typeof loaded !== "string") return <loaded.Page visit={visit} room={room} />;
  return (
    <main class="face">
      <Loading name="page" failed={loaded === "failed"} />
    </main>
  );
}
