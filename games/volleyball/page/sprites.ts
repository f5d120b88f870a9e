// Everything on the beach that moves, painted.

import { t, teamColour, teamOutline } from "@kickabout/kit";
import { type Brush, fill, oval, painted, type Sprite, stroke } from "@kickabout/kit/stage";
import {
  BALL_COLOURS,
  BALL_PANEL_PATH,
  BALL_RADIUS,
  BLOB_COLOURS,
  BLOB_PATH,
  INK,
  SIDES,
} from "./field";

type Shades = Record<"light" | "body" | "dark", string>;

function body({ light, body, dark }: Shades, team?: number): ReturnType<typeof painted> {
  return painted(76, 100, (brush) => {
    const outline = new Path2D(BLOB_PATH);
    const shading = brush.createRadialGradient(-8, -22, 2, -2, -6, 66);
    shading.addColorStop(0, light);
    shading.addColorStop(0.5, body);
    shading.addColorStop(1, dark);
    fill(brush, outline, shading);
    fill(brush, oval(0, 25, 19, 14), "#ffffff26");
    fill(brush, oval(-11, -35, 6.5, 3, -0.6), "#ffffffb0");
    stroke(brush, outline, dark, 2.5);
    if (team === undefined) return;
    brush.transform(1.5, 0, 0, 1.5, -12, 14);
    stroke(brush, new Path2D(teamOutline(team)), dark, 2);
    fill(brush, new Path2D(teamOutline(team)), "#fff");
  });
}

function shadesOf(colour: number): Shades {
  const channels = [16, 8, 0].map((shift) => (colour >> shift) & 255);
  const mixed = (grey: number, share: number): string =>
    `rgb(${channels.map((channel) => Math.round(channel + (grey - channel) * share))})`;
  return { light: mixed(255, 0.4), body: mixed(0, 0), dark: mixed(0, 0.25) };
}

/** By side. */
export const duelBodies = BLOB_COLOURS.map((shades) => body(shades));
export const teamBodies = SIDES.map((team) => body(shadesOf(teamColour(team)), team));

export const eye = painted(20, 22, (brush) => fill(brush, oval(0, 0, 8.5, 9.5), "#fff"));

export const pupil = painted(12, 12, (brush) => {
  fill(brush, oval(0, 0, 4.8), INK);
  fill(brush, oval(-1.5, -1.7, 1.5), "#fff");
});

function mouth(draw: (brush: Brush) => void): ReturnType<typeof painted> {
  return painted(48, 24, (brush) => {
    for (const x of [-16, 16]) fill(brush, oval(x, -4, 5, 3), "#ffd0d880");
    draw(brush);
  });
}

export const mouths = {
  calm: mouth((brush) => stroke(brush, new Path2D("M-7-2q7 8 14 0"), INK, 2.5)),
  straining: mouth((brush) => fill(brush, oval(0, 1, 4, 5), INK)),
  sad: mouth((brush) => stroke(brush, new Path2D("M-6 4q6-7 12 0"), INK, 2.5)),
  glad: mouth((brush) => {
    fill(brush, new Path2D("M-9-3h18a9 12 0 0 1-18 0z"), INK);
    fill(brush, oval(0, 5.5, 4.5, 2.8), "#ff8fa0");
  }),
};

export const ball = painted(68, 68, (brush) => {
  fill(brush, oval(0, 0, BALL_RADIUS), "#fff");
  for (const colour of BALL_COLOURS) {
    fill(brush, new Path2D(BALL_PANEL_PATH), colour);
    stroke(brush, new Path2D(BALL_PANEL_PATH), "#22304a50", 1);
    brush.rotate((2 * Math.PI) / 3);
  }
});

/** Lies over the ball and does not turn with it. */
export const ballLight = painted(68, 68, (brush) => {
  const shading = brush.createRadialGradient(-10, -12, 2, -5, -6, 40);
  shading.addColorStop(0, "#ffffff90");
  shading.addColorStop(0.45, "#ffffff00");
  shading.addColorStop(1, "#22304a50");
  fill(brush, oval(0, 0, BALL_RADIUS), shading);
  stroke(brush, oval(0, 0, BALL_RADIUS - 0.5), INK, 2);
});

export const shadow = painted(84, 20, (brush) => fill(brush, oval(0, 0, 40, 8), "#5a3c1448"));

export const ballMarker = painted(36, 30, (brush) => {
  const arrow = new Path2D("M0-11 13 10h-26z");
  stroke(brush, arrow, INK, 6);
  fill(brush, arrow, "#ffc83d");
});

function paintYouTag(brush: Brush): void {
  const bubble = new Path2D("M-13-16h26a12 12 0 0 1 0 24H6l-6 7-6-7h-7a12 12 0 0 1 0-24z");
  fill(brush, bubble, "#fff");
  stroke(brush, bubble, "#22304a40", 1.5);
  brush.font = "800 15px system-ui, sans-serif";
  brush.textAlign = "center";
  brush.fillStyle = INK;
  brush.fillText(t("volleyball-you"), 0, 1.5, 44);
}

let makeYouTag: (() => Sprite) | undefined;

/** Painted when it is first needed, by when its word has come. */
export function youTag(): Sprite {
  makeYouTag ??= painted(56, 40, paintYouTag);
  return makeYouTag();
}
