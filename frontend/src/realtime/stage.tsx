// The page of any realtime match: canvas, session, input, pause and `window.kickabout`.

import { useSignal } from "@preact/signals";
import { Container, type Renderer } from "pixi.js";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { MatchProps } from "../games/registry";
import type { Picture } from "../generated/protocol";
import { ringsShown } from "../state/debug";
import { expose, type Frame } from "../state/probe";
import { offerOverlay } from "./debug/overlay";
import { Rings } from "./debug/rings";
import { loadEngine } from "./engine";
import type { RealtimeGame, Scene } from "./game";
import { Input } from "./input";
import { listenToKeyboard } from "./keyboard";
import { Pad } from "./pad";
import { Pause } from "./pause";
import { Playback } from "./playback";
import { Surface } from "./surface";
import "./stage.css";

export async function loadStage<View>(
  game: RealtimeGame<View>,
): Promise<ComponentType<MatchProps>> {
  const renderer = await loadEngine();
  return (props) => <Stage {...props} game={game} renderer={renderer} />;
}

type StageProps<View> = MatchProps & { game: RealtimeGame<View>; renderer: Renderer };

function Stage<View>({ visit, match, game, renderer, children }: StageProps<View>): JSX.Element {
  const { id, seat, running } = match;
  const { link } = visit;
  const generation = link.generation.value;
  const playing = running && seat !== null;

  const input = useMemo(() => new Input(), []);
  const picture = useSignal<Picture<View> | null>(null);
  const size = useSignal(game.size(undefined));
  const host = useRef<HTMLDivElement>(null);
  const surface = useRef<Surface | null>(null);
  const scene = useRef<Scene<View> | null>(null);
  const rings = useRef<Rings | null>(null);
  const playback = useRef<Playback<View> | null>(null);

  useLayoutEffect(() => {
    const made = game.makeScene(seat);
    scene.current = made;
    rings.current = new Rings(made.world);
    picture.value = null;
    return () => made.root.destroy({ children: true });
  }, [game, id, seat]);

  useLayoutEffect(() => {
    const made = new Playback<View>(link, match.game, seat, visit.flags);
    playback.current = made;
    return () => made.close();
  }, [link, id, seat, generation]);

  useLayoutEffect(() => {
    const current = playback.current;
    if (!current || !running) return;
    current.sendFrom(input);
    const hide = expose({
      stats: () => ({ ...current.stats(), fps: surface.current?.pace.fps ?? 0 }),
      frame: () => picture.value && frameOf(picture.value, seat),
      takeReport: () => current.takeReport(),
    });
    return () => {
      hide();
      current.sendFrom(null);
    };
  }, [link, id, seat, generation, running]);

  useLayoutEffect(() => (playing ? listenToKeyboard(input, game.keyMap) : undefined), [playing]);
  useLayoutEffect(() => (running ? offerOverlay(game.onGrid) : undefined), [running]);

  useLayoutEffect(() => {
    if (!host.current) return;
    const nothing = new Container();
    const made = new Surface(renderer, host.current, size, (elapsedMs) => {
      // A new session has no picture at first, and the old one is better than a blank.
      picture.value = playback.current?.draw() ?? picture.value;
      if (!picture.value || !scene.current) return nothing;
      const wanted = game.size(picture.value.view);
      if (wanted.width !== size.value.width || wanted.height !== size.value.height)
        size.value = wanted;
      scene.current.draw(picture.value, elapsedMs, wanted);
      rings.current?.draw(ringsShown.value ? picture.value.newest : []);
      return scene.current.root;
    });
    surface.current = made;
    return () => made.close();
  }, [game, renderer]);

  return (
    <>
      <div class="stage" style={{ "--aspect": size.value.width / size.value.height }}>
        <div class="court">
          {game.Backdrop && <game.Backdrop />}
          <game.Hud key={id} visit={visit} match={match} picture={picture} />
          <div class="canvas" ref={host} />
          {running && <Pause visit={visit} match={match} picture={picture} />}
          {children}
        </div>
      </div>
      {seat !== null && <Pad side="left" buttons={game.pads.left} input={input} />}
      {seat !== null && <Pad side="right" buttons={game.pads.right} input={input} />}
    </>
  );
}

function frameOf(picture: Picture<unknown>, seat: number | null): Frame {
  const { tick, live, players, ball, scores, view } = picture;
  const others = players.filter((_, index) => index !== seat).filter((point) => point !== null);
  return {
    tick,
    live,
    me: seat === null ? null : (players[seat] ?? null),
    ball,
    others,
    scores,
    view,
  };
}
