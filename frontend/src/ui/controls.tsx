// The Controls tab. Its settings come with the game's code, so that the lobby does not carry them.

import type { JSX } from "preact";
import { games } from "../games/registry";
import { Awaited, useLazy } from "./lazy";
import type { RoomProps } from "./room";

export function Controls({ room: { game } }: RoomProps): JSX.Element {
  const views = useLazy(game, () => games[game].load());
  if (typeof views === "string") return <Awaited name="controls" failed={views === "failed"} />;
  return <views.Settings />;
}
