// A realtime game's backdrop, HUD and canvas, whether its pictures come from a match or a replay.

import { useSignal } from "@preact/signals";
import { Container, type Renderer } from "pixi.js";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ringsShown } from "../../session/debug";
import type { HudProps, RealtimeGame, Scene } from "../realtime/game";
import { yourSeat } from "../realtime/own-seats";
import { play } from "../sound/play";
import { NameTags, placeTags } from "./name-tags";
import { Rings } from "./rings";
import { Scoreboard } from "./scoreboard";
import { Surface } from "./surface";

interface CourtProps<View> extends HudProps<View> {
  game: RealtimeGame<View>;
  renderer: Renderer;
  /** Called before each frame, to bring `picture` up to date. */
  refresh?(): void;
  /** A change makes the scene anew. */
  cut?: number;
  /** Stops the scene's own animations. */
  frozen?: boolean;
  surface?: RefObject<Surface | null>;
  children?: ComponentChildren;
}

export function Court<View>(props: CourtProps<View>): JSX.Element {
  const { game, renderer, visit, match, picture, cut, surface, children } = props;
  const { Hud = Scoreboard } = game;
  const seat = yourSeat(props);
  const newest = useRef(props);
  newest.current = props;
  const size = useSignal(game.size(undefined));
  const host = useRef<HTMLDivElement>(null);
  const tags = useRef<HTMLDivElement>(null);
  const drawing = useRef<{ scene: Scene<View>; rings: Rings } | null>(null);

  useLayoutEffect(() => {
    // A replay is silent.
    const scene = game.makeScene(seat, visit ? play : () => {});
    drawing.current = { scene, rings: new Rings(scene.world) };
    return () => scene.root.destroy({ children: true });
  }, [game, match.id, seat, cut]);

  useLayoutEffect(() => {
    if (!host.current) return;
    const nothing = new Container();
    const made = new Surface(renderer, host.current, size, (elapsedMs) => {
      newest.current.refresh?.();
      const shown = newest.current.picture.value;
      if (!shown || !drawing.current) return nothing;
      const { scene, rings } = drawing.current;
      const wanted = game.size(shown.view);
      if (wanted.width !== size.value.width || wanted.height !== size.value.height)
        size.value = wanted;
      scene.draw(shown, newest.current.frozen ? 0 : elapsedMs, wanted);
      rings.draw(ringsShown.value ? shown.newest : []);
      if (tags.current) placeTags(tags.current, scene, wanted);
      return scene.root;
    });
    if (surface) surface.current = made;
    return () => made.close();
  }, [game, renderer]);

  return (
    <div class="stage" style={{ "--aspect": size.value.width / size.value.height }}>
      <div class="court">
        {game.Backdrop && <game.Backdrop {...size.value} />}
        <Hud key={match.id} visit={visit} match={match} picture={picture} />
        <div class="canvas" ref={host} />
        <NameTags visit={visit} match={match} layer={tags} />
        {children}
      </div>
    </div>
  );
}
