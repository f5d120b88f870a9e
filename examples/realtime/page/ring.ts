import { type GameViews, type LoadRules, type Point, seatColour } from "@kickabout/kit";
import { RecentFacts } from "@kickabout/kit/realtime";
import { type Brush, canvasScene, fill, loadStage, oval, stroke } from "@kickabout/kit/stage";
import { bindings } from "./controls";

// These two are the Rust types, as JSON.
interface Player {
  speed: Point;
  rest: number;
  has_fallen: boolean;
}
interface View {
  players: Player[];
  radius: number;
  pause: number;
}

const SIZE = { width: 720, height: 600 };
const MIDDLE = { x: 360, y: 325 };
const RADIUS = 30;
const PAUSE_TICKS = 90;

function drawSea(brush: Brush, radius: number, tick: number): void {
  const { x, y } = MIDDLE;
  brush.fillStyle = "#14588c";
  brush.fillRect(0, 0, SIZE.width, SIZE.height);
  for (let ripple = (tick / 4) % 60; ripple < 240; ripple += 60) {
    const colour = `rgb(255 255 255 / ${0.2 * (1 - ripple / 240)})`;
    stroke(brush, oval(x, y, radius + ripple), colour, 3);
  }
  fill(brush, oval(x, y + 10, radius), "#8fcbe6");
  fill(brush, oval(x, y, radius), "#eef9ff");
  stroke(brush, oval(x, y, radius * 0.5), "#d3ebf7", 5);
}

function drawPlayer(brush: Brush, { x, y }: Point, seat: number, view: View): void {
  const player = view.players[seat];
  if (!player) return;
  const radius = player.has_fallen ? (RADIUS * view.pause) / PAUSE_TICKS : RADIUS;
  if (player.has_fallen) stroke(brush, oval(x, y, 2 * RADIUS - radius), "#fffa", 4);
  fill(brush, oval(x, y + radius / 5, radius), "#0002");
  fill(brush, oval(x, y, radius), seatColour(seat));
  // A ring shows that it can dash, and its eyes look where it is going.
  if (player.rest === 0) stroke(brush, oval(x, y, radius), "#22304a", 4);
  for (const side of [-0.35, 0.35]) {
    const eye = { x: x + side * radius + player.speed.x, y: y - 4 + player.speed.y };
    fill(brush, oval(eye.x, eye.y, radius / 4), "#fff");
    fill(brush, oval(eye.x + player.speed.x / 3, eye.y, radius / 9), "#22304a");
  }
}

export function load(loadRules: LoadRules): Promise<GameViews> {
  return loadStage<View>(loadRules, {
    bindings,
    size: () => SIZE,
    makeScene(_seat, play) {
      // Prediction may show one fall twice, and this tells only the first.
      const facts = new RecentFacts();
      return canvasScene<View>((brush, { view, players, tick }) => {
        const fallen = view.players.some((player) => player.has_fallen);
        facts.turnTo(tick);
        if (fallen && facts.isNew("fall")) play("plop");
        if (view.pause === 0 && !fallen && facts.isNew("go")) play("go");

        drawSea(brush, Math.max(0, view.radius), tick);
        // `players` are the rules' `places`, smoothed. What is returned says where names go.
        return players.map((place, seat) => {
          if (!place) return null;
          const at = { x: MIDDLE.x + place.x, y: MIDDLE.y + place.y };
          drawPlayer(brush, at, seat, view);
          return { x: at.x, y: at.y + RADIUS + 6 };
        });
      });
    },
  });
}
