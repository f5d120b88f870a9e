// The page of any realtime match: canvas, session, input, pause and `window.kickabout`.

import { type ReadonlySignal, signal, useSignal } from "@preact/signals";
import type { Renderer } from "pixi.js";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Picture } from "../../generated/protocol";
import { expose, type Frame } from "../../session/probe";
import { t } from "../../words/say";
import { Settings } from "../controls/settings";
import { useWakeLock } from "../controls/wake-lock";
import type { GameViews, MatchProps, ReplayProps } from "../game/page";
import type { LoadRules, Rules } from "../game/rules";
import { offerOverlay } from "../overlay/overlay";
import type { RealtimeGame } from "../realtime/game";
import { Celebration } from "../ui/celebration";
import { Loading } from "../ui/loading";
import { Court } from "./court";
import { Guests } from "./guests";
import { type LocalPlayer, useLocalPlayer } from "./local-player";
import { Pads } from "./pad";
import { Pause } from "./pause";
import { loadRenderer } from "./renderer";
import { SharedPicture } from "./shared-picture";
import type { Surface } from "./surface";
import "../game/unmirrored.css";
import "./stage.css";

export async function loadStage<View>(
  loadRules: LoadRules,
  game: RealtimeGame<View>,
): Promise<GameViews> {
  const [renderer, rules] = await Promise.all([loadRenderer(), loadRules()]);
  return {
    Match: (props) =>
      rules.has_rules(props.match.rulesVersion) ? (
        <Stage {...props} game={game} renderer={renderer} rules={rules} />
      ) : (
        <NewerRules />
      ),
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

/** The server was upgraded under this page. */
function NewerRules(): JSX.Element {
  return (
    <section class="card loading">
      <Loading name="game" failed />
    </section>
  );
}

type StageProps<View> = MatchProps & { game: RealtimeGame<View>; renderer: Renderer; rules: Rules };

function Stage<View>(props: StageProps<View>): JSX.Element {
  const { visit, match, game, renderer, rules, children } = props;
  const { id, seat, running } = match;
  const first = useLocalPlayer<View>({
    visit,
    match,
    rules,
    bindings: game.bindings,
    moveOf: (event) => game.bindings.meaningOf(event),
    ownsGamepad: (index) => visit.guests.peek().every(({ device }) => device !== index),
  });
  const guests = useMemo(() => new Set<LocalPlayer<View>>(), []);
  const shared = useMemo(() => new SharedPicture<View>(), [id]);
  const viewsDiffer = useSignal(false);
  // One for each match, so that nothing is drawn from the table that was watched before. It
  // outlasts a change of seat: resigning and the result each make one, and no picture may follow.
  const picture = useMemo(() => signal<Picture<View> | null>(null), [id]);
  const surface = useRef<Surface | null>(null);

  useLayoutEffect(() => {
    const { session } = first;
    if (!session || !running) return;
    return expose({
      stats: () => ({ ...session.stats(), fps: surface.current?.pace.fps ?? 0 }),
      frame: () => picture.value && frameOf(picture.value, seat),
      takeReport: () => session.takeReport(),
    });
  }, [visit, id, seat, visit.link.generation.value, running]);

  useLayoutEffect(() => (running ? offerOverlay(!!game.onGrid) : undefined), [running]);
  useWakeLock(running);

  const refresh = (): void => {
    const own = first.draw();
    const others = [...guests].flatMap((guest) => guest.draw() ?? []);
    // A new session has no picture at first, and the old one is better than a blank.
    if (own) picture.value = shared.merge(own, others, performance.now());
    viewsDiffer.value = shared.viewsDiffer;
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
        {running && <Pause key={id} visit={visit} match={match} picture={picture} />}
        {running && viewsDiffer.value && (
          <p class="one-view" role="status">
            {t("stage-one-view")}
          </p>
        )}
        {children}
      </Court>
      <Guests visit={visit} match={match} rules={rules} bindings={game.bindings} players={guests} />
      {seat !== null && <Pads moves={game.bindings.controls} input={first.input} />}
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
