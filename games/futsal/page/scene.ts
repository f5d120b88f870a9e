// Draws each picture, or during a goal's replay an earlier one.

import { isLively, type Picture, type Play, type Point } from "@kickabout/kit";
import type { NamePlace, Scene, Size } from "@kickabout/kit/realtime";
import { Container } from "@kickabout/kit/stage";
import { BallFigure } from "./ball";
import { aim, spotOf, within } from "./camera";
import { Effects } from "./effects";
import { Events } from "./events";
import type { FutsalView } from "./generated/types";
import { GoalReplay } from "./goal-replay";
import { hall } from "./hall";
import { PlayerFigure } from "./player";
import { replaying } from "./replaying";
import * as sprites from "./sprites";

/** How long the camera takes to go most of the way. */
const PAN_MS = 220;
/** About the most that a name covers. */
const NAME = { width: 130, height: 28 };

export class FutsalScene implements Scene<FutsalView> {
  private readonly court = new Container();
  readonly world = new Container({ children: [this.court] });
  readonly root = new Container({ children: [this.world] });
  namePlaces: NamePlace[] = [];
  private readonly ball = new BallFigure();
  private readonly halo = sprites.halo();
  private readonly pointer = sprites.pointer();
  private readonly ballMarker = sprites.ballMarker();
  private readonly events = new Events();
  private readonly replay = new GoalReplay();
  private players: PlayerFigure[] = [];
  private effects: Effects | undefined;
  private cameraX: number | undefined;
  private ageMs = 0;

  constructor(
    private readonly seat: number | null,
    private readonly play: Play,
  ) {}

  draw(now: Picture<FutsalView>, elapsedMs: number, shot: Size): void {
    this.ageMs += elapsedMs;
    this.effects ??= this.setUp(now.view);
    // Events come from the present alone, so nothing is heard twice.
    for (const event of this.events.read(now.view, now.tick)) {
      if (event.kind === "kick") this.players[event.seat]?.swing();
      this.effects.react(event, now.ball ?? now.view.ball);
    }
    this.effects.advance(elapsedMs);

    const earlier = this.replay.insteadOf(now);
    if (replaying.peek() !== !!earlier) this.cameraX = undefined;
    replaying.value = !!earlier;
    const { view, players, ball } = earlier ?? now;
    const ballAt = ball ?? view.ball;
    this.ball.draw(ballAt, view.ball);
    this.namePlaces = view.players.map((player, seat) => {
      const at = players[seat] ?? player;
      this.players[seat]?.draw(at, player, ballAt, elapsedMs);
      return namePlace(at, ballAt);
    });
    const own = this.players[this.seat ?? -1]?.root;
    this.markOwn(own, now.view);
    this.pan(ballAt, earlier ? undefined : own, view, shot, elapsedMs);
  }

  /** The pitch and the teams come with the first picture. */
  private setUp({ pitch, players }: FutsalView): Effects {
    const effects = new Effects(players[this.seat ?? -1]?.team, this.play);
    this.players = players.map(({ team }) => new PlayerFigure(team));
    const figures = [...this.players, this.ball];
    this.court.addChild(hall(pitch), this.halo, ...figures.map(({ shadow }) => shadow));
    this.court.addChild(...figures.map(({ root }) => root), effects.root);
    this.court.addChild(this.pointer, this.ballMarker);
    this.world.y = spotOf(pitch);
    return effects;
  }

  private markOwn(own: Point | undefined, { phase }: FutsalView): void {
    this.halo.visible = !!own;
    this.pointer.visible = !!own && (phase === "countdown" || phase === "kick_off");
    if (!own) return;
    this.halo.position.set(own.x, own.y);
    this.pointer.position.set(
      own.x,
      own.y - 44 + (isLively() ? 4 * Math.sin(this.ageMs / 110) : 0),
    );
  }

  private pan(
    ball: Point,
    own: Point | undefined,
    { pitch }: FutsalView,
    shot: Size,
    elapsedMs: number,
  ): void {
    const wanted = aim(ball.x, own?.x, shot, pitch);
    const from = this.cameraX ?? wanted;
    this.cameraX = from + (wanted - from) * (1 - Math.exp(-elapsedMs / PAN_MS));
    this.world.x = shot.width / 2 - this.cameraX;

    const offset = ball.x - this.cameraX;
    this.ballMarker.visible = Math.abs(offset) > shot.width / 2;
    this.ballMarker.position.set(this.cameraX + within(offset, shot.width / 2 - 28), ball.y);
    this.ballMarker.scale.x = Math.sign(offset);
  }
}

function namePlace(player: Point, ball: Point): NamePlace {
  const [x, y] = [player.x, player.y + sprites.PLAYER_RADIUS + 5];
  const faint =
    Math.abs(ball.x - x) < NAME.width / 2 &&
    ball.y > y - sprites.BALL_RADIUS &&
    ball.y < y + NAME.height;
  return { x, y, faint };
}
