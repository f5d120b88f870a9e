// The Controls tab. Its settings come with the game's code, so that the lobby does not carry them.

import type { JSX } from "preact";
import { Loading } from "../../kit/ui/loading";
import { loadViews } from "../../shell/games";
import { useLazy } from "../../shell/lazy";
import type { RoomProps } from "./room";

export function ControlsTab({ room: { game } }: RoomProps): JSX.Element {
  const views = useLazy(game, () => loadViews(game));
  if (typeof views === "string") return <Loading name="controls" failed={views === "failed"} />;
  return <views.Settings />;
}
