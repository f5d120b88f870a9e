// The page of any realtime match: canvas, session, input, pause and `window.kickabout`.

import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { Renderer } from "pixi.js";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { readGamepads } from "../controls/gamepad";
import { Settings } from "../controls/settings";
import { useWakeLock } from "../controls/wake-lock";
import { Celebration } from "../games/celebration";
import type { GameViews, MatchProps, ReplayProps } from "../games/registry";
import type { Picture } from "../generated/protocol";
import { expose, type Frame } from "../state/probe";
import { Court } from "./court";
import { offerOverlay } from "./debug/overlay";
import { loadEngine } from "./engine";
import type { RealtimeGame } from "./game";
import { Input } from "./input";
import { listenToKeyboard } from "./keyboard";
import { gamepadKeys } from "./moves";
import { Pad } from "./pad";
import { Pause } from "./pause";
import { Playback } from "./playback";
import type { Surface } from "./surface";
import "./stage.css";

export async function loadStage<View>(game: RealtimeGame<View>): Promise<GameViews> {
  const renderer = await loadEngine();
  return {
    Match: (props) => <Stage {...props} game={game} renderer={renderer} />,
    Settings: () => <Settings bindings={game.bindings} />,
    Replay: ({ match, frame, cut, paused }: ReplayProps) => {
      const picture = frame as ReadonlySignal<Picture<View>>;
      return (
        <Court
          game={game}
          renderer={renderer}
          visit={null}
          match={match}
          picture={picture}
          cut={cut}
          frozen={paused}
        />
      );
    },
  };
}

type StageProps<View> = MatchProps & { game: RealtimeGame<View>; renderer: Renderer };

function Stage<View>({ visit, match, game, renderer, children }: StageProps<View>): JSX.Element {
  const { id, seat, running } = match;
  const { link } = visit;
  const generation = link.generation.value;
  const playing = running && seat !== null;

  const input = useMemo(() => new Input(), []);
  const picture = useSignal<Picture<View> | null>(null);
  const surface = useRef<Surface | null>(null);
  const playback = useRef<Playback<View> | null>(null);

  useLayoutEffect(() => {
    picture.value = null;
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

  useLayoutEffect(() => (playing ? listenToKeyboard(input, game.bindings) : undefined), [playing]);
  useLayoutEffect(() => (running ? offerOverlay(game.onGrid) : undefined), [running]);
  useWakeLock(running);

  const moves = game.bindings.controls;
  const refresh = (): void => {
    // A gamepad sends no events, so it is read once a frame.
    const gamepad = playing && readGamepads();
    input.hold("gamepad", gamepad ? gamepadKeys(gamepad, moves) : 0);
    // A new session has no picture at first, and the old one is better than a blank.
    picture.value = playback.current?.draw() ?? picture.value;
  };

  return (
    <>
      <Court
        game={game}
        renderer={renderer}
        visit={visit}
        match={match}
        picture={picture}
        refresh={refresh}
        surface={surface}
      >
        {running && <Pause visit={visit} match={match} picture={picture} />}
        {children}
      </Court>
      {seat !== null && <Pad thumb="left" moves={moves} input={input} />}
      {seat !== null && <Pad thumb="right" moves={moves} input={input} />}
      <Celebration match={match} />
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
