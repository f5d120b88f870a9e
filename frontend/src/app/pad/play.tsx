// A match of one's own on a pad.

import type { JSX } from "preact";
import type { Rules } from "../../kit/game/rules";
import { Controller } from "../../kit/stage/controller";
import { Loading } from "../../kit/ui/loading";
import type { ShownMatch } from "../../session/match";
import { gamePage, loadRules, loadViews } from "../../shell/games";
import { useLazy } from "../../shell/lazy";
import { Paused } from "../room/pause";
import type { RoomProps } from "../room/room";
import { Score } from "./score";

/** Null without a match. What the game needs is fetched before there is one. */
export function usePlay({ visit, room }: RoomProps, match: ShownMatch | null): JSX.Element | null {
  const { bindings, howToPlay } = gamePage(room.game);
  const rules = useLazy<Rules>(bindings ? room.game : null, () => loadRules(room.game));
  const views = useLazy(bindings ? null : room.game, () => loadViews(room.game));
  if (!match) return null;

  const pause = room.match?.paused && <Paused visit={visit} room={room} />;
  if (bindings && typeof rules !== "string" && rules.has_rules(match.rulesVersion)) {
    return (
      <Controller
        key={match.id}
        visit={visit}
        match={match}
        rules={rules}
        bindings={bindings}
        Score={Score}
      >
        {pause}
      </Controller>
    );
  }
  if (typeof views !== "string") {
    return (
      <views.Match visit={visit} match={match} howToPlay={howToPlay}>
        {pause}
      </views.Match>
    );
  }
  return (
    <section class="card loading">
      <Loading name="game" failed={(bindings ? rules : views) !== "loading"} />
    </section>
  );
}
