// The hall, painted round the centre spot: stands, boards, the court and its goals.

import { teamCssColour, teamOutline } from "@kickabout/kit";
import {
  type Brush,
  fill,
  oval,
  paintTexture,
  Sprite,
  stroke,
  type Texture,
} from "@kickabout/kit/stage";
import { hallSize, type Pitch, spotOf } from "./camera";
import { COURT, GOAL_AREA, INK, LINE, SHADOW } from "./colours";

const PLANK = { length: 132, width: 16, shades: ["#dcae72", "#d5a568", "#e1b67d", "#d8aa6c"] };
const SHIRTS = ["#f4f6fb", "#8796b8", "#ffd166", "#56658a"];
const MESH = 7;

/** Only the last, since each is large. */
let kept: { key: string; texture: Texture } | undefined;

/** Its position is the centre spot. */
export function hall(pitch: Pitch): Sprite {
  const { width, height } = hallSize(pitch);
  const spotY = spotOf(pitch);
  const key = JSON.stringify(pitch);
  if (kept?.key !== key) {
    kept?.texture.destroy(true);
    const texture = paintTexture(width, height, (brush) => {
      fill(brush, box(width / 2, height / 2), "#1d2742");
      brush.translate(0, spotY - height / 2);
      paintCrowd(brush, width, -spotY);
      paintFloor(brush, pitch);
      paintCourt(brush, pitch);
      for (const team of [0, 1]) {
        paintEnd(brush, pitch, team);
        brush.scale(-1, 1);
      }
    });
    kept = { key, texture };
  }
  return new Sprite({ texture: kept.texture, anchor: { x: 0.5, y: spotY / height } });
}

function box(halfWidth: number, halfHeight: number, x = 0): Path2D {
  const path = new Path2D();
  path.rect(x - halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight);
  return path;
}

/** Looks random, and is the same each time. */
function scatter(column: number, row: number, choices: number): number {
  return Math.floor(Math.abs(Math.sin(column * 12.9 + row * 78.2)) * 4375) % choices;
}

/** Each team's supporters sit at its end. */
function paintCrowd(brush: Brush, width: number, top: number): void {
  brush.globalAlpha = 0.55;
  for (const row of [0, 1]) {
    for (let x = 14 + 11 * row - width / 2; x < width / 2 - 8; x += 22) {
      const [y, pick] = [top + 11 + 17 * row, scatter(x, row, 12)];
      if (pick === 11) continue;
      fill(brush, oval(x, y, 8.5, 5.5), SHIRTS[pick] ?? teamCssColour(Number(x > 0)));
      fill(brush, oval(x, y + 1, 4), pick % 2 ? "#5a3c28" : "#c99a6b");
    }
  }
  brush.globalAlpha = 1;
}

function paintFloor(brush: Brush, { half_width, half_height, run_off }: Pitch): void {
  const [right, bottom] = [half_width + run_off, half_height + run_off];
  brush.save();
  brush.clip(box(right, bottom));
  for (let row = 0; row * PLANK.width < 2 * bottom; row++) {
    for (let x = -right - scatter(0, row, PLANK.length); x < right; x += PLANK.length) {
      const plank = new Path2D();
      plank.rect(x, row * PLANK.width - bottom, PLANK.length, PLANK.width);
      fill(brush, plank, PLANK.shades[scatter(x, row, PLANK.shades.length)] ?? INK);
      stroke(brush, plank, "#8f5a2b30", 1);
    }
  }
  stroke(brush, box(right, bottom), "#1d274240", 8);
  brush.restore();
}

function paintCourt(brush: Brush, { half_width, half_height, centre_radius }: Pitch): void {
  const court = box(half_width, half_height);
  fill(brush, court, COURT);
  const lamps = brush.createRadialGradient(0, 0, 0, 0, 0, 1.2 * half_width);
  lamps.addColorStop(0, "#ffffff1c");
  lamps.addColorStop(1, "#0b2f2620");
  fill(brush, court, lamps);
  fill(brush, oval(0, 0, centre_radius), GOAL_AREA);
  stroke(brush, oval(0, 0, centre_radius), LINE, 3);
  stroke(brush, new Path2D(`M0 ${-half_height}V${half_height}`), LINE, 3);
  fill(brush, oval(0, 0, 5), LINE);
}

/** The left end, with the mark of the team that defends it. */
function paintEnd(brush: Brush, pitch: Pitch, team: number): void {
  const { half_width, half_height, goal_half_width: mouth } = pitch;
  const depth = Math.min(0.24 * half_width, half_height - mouth - 24);
  const arc = `a${depth} ${depth} 0 0 1`;
  const area = new Path2D(
    `M${-half_width} ${-mouth - depth}${arc} ${depth} ${depth}V${mouth}${arc} ${-depth} ${depth}`,
  );
  fill(brush, area, GOAL_AREA);
  stroke(brush, area, LINE, 3);
  fill(brush, oval(1.6 * depth - half_width, 0, 3.5), LINE);

  const mark = new Path2D();
  const place = new DOMMatrix().translate(depth / 2 - half_width, 0).scale(3);
  mark.addPath(new Path2D(teamOutline(team)), place.translate(-8, -8));
  stroke(brush, mark, "#ffffff30", 4);

  paintNet(brush, pitch, team);
  // Outside the line, so that the ball is seen to touch the boards where it bounces.
  const [x, y] = [-half_width - 3, half_height + 3];
  const boards = new Path2D(`M0 ${-y}H${x}V${-mouth}M${x} ${mouth}V${y}H0`);
  brush.lineCap = "butt";
  stroke(brush, boards, INK, 8);
  stroke(brush, boards, LINE, 4);
  for (const postY of [-mouth, mouth]) {
    fill(brush, oval(-half_width, postY + 3, pitch.post_radius + 1), SHADOW);
    fill(brush, oval(-half_width, postY, pitch.post_radius), "#fff");
    stroke(brush, oval(-half_width, postY, pitch.post_radius - 0.5), INK, 2);
  }
}

function paintNet(brush: Brush, pitch: Pitch, team: number): void {
  const { half_width, goal_half_width: mouth, goal_depth } = pitch;
  const back = -half_width - goal_depth;
  const inside = box(goal_depth / 2, mouth, back + goal_depth / 2);
  fill(brush, inside, "#1b4a44");
  brush.save();
  brush.clip(inside);
  for (let y = -mouth - goal_depth; y < mouth; y += MESH) {
    const strings = `M${back} ${y}l${goal_depth} ${goal_depth}m0 ${-goal_depth}L${back} ${y + goal_depth}`;
    stroke(brush, new Path2D(strings), "#ffffff60", 0.8);
  }
  brush.restore();
  stroke(brush, new Path2D(`M${-half_width} ${-mouth}V${mouth}`), LINE, 3);
  const frame = new Path2D(`M${-half_width} ${-mouth}H${back}V${mouth}H${-half_width}`);
  stroke(brush, frame, INK, 7);
  stroke(brush, frame, teamCssColour(team), 4);
}
