import type { JSX } from "preact";
import { Loading } from "../../kit/ui/loading";
import { useLazy } from "../../shell/lazy";
import type { RoomProps } from "./room";

/** Few open it, so it is fetched then. */
export function AdvancedTab({ visit, room }: RoomProps): JSX.Element {
  const part = useLazy("advanced", () => import("./advanced"));
  if (typeof part === "string") return <Loading name="tab" failed={part === "failed"} />;
  return <part.Advanced visit={visit} room={room} />;
}
