// Everything on the court that moves, painted.

import { teamCssColour, teamOutline } from "@kickabout/kit";
import { fill, oval, painted, stroke } from "@kickabout/kit/stage";
import { INK, SHADOW } from "./colours";

export const PLAYER_RADIUS = 16;
export const BALL_RADIUS = 9;

/** One team has a white mark on a plain shirt, and the other a dark one between white stripes. */
export const shirts = [0, 1].map((team) =>
  painted(36, 36, (brush) => {
    const disc = oval(0, 0, PLAYER_RADIUS - 1);
    fill(brush, disc, teamCssColour(team));
    brush.save();
    brush.clip(disc);
    if (team === 1) stroke(brush, new Path2D("M-10-16v32M10-16v32"), "#ffffffd0", 3.5);
    const shading = brush.createRadialGradient(-5, -6, 1, -2, -3, 21);
    shading.addColorStop(0, "#ffffff60");
    shading.addColorStop(0.55, "#ffffff00");
    shading.addColorStop(1, "#22304a60");
    fill(brush, disc, shading);
    brush.translate(-8, -8 - team);
    fill(brush, new Path2D(teamOutline(team)), team === 1 ? INK : "#fff");
    brush.restore();
    stroke(brush, disc, INK, 2);
  }),
);

export const boot = painted(18, 12, (brush) => {
  fill(brush, oval(0, 0, 7, 4.2), INK);
  stroke(brush, new Path2D("M3.5-1.5v3"), "#fff", 1.5);
});

export const readyRing = painted(46, 46, (brush) =>
  stroke(brush, oval(0, 0, PLAYER_RADIUS + 2.5), "#fff", 4),
);

export const halo = painted(64, 64, (brush) => {
  fill(brush, oval(0, 0, 28), "#fff7c238");
  brush.setLineDash([6, 6.57]);
  stroke(brush, oval(0, 0, 28), "#fff27a", 2.5);
});

export const pointer = painted(26, 22, (brush) => {
  const arrow = new Path2D("M-8-6h16L0 6z");
  stroke(brush, arrow, INK, 5);
  fill(brush, arrow, "#fff27a");
});

export const shadow = painted(36, 36, (brush) => fill(brush, oval(0, 0, PLAYER_RADIUS), SHADOW));

export const leather = painted(20, 20, (brush) => fill(brush, oval(0, 0, BALL_RADIUS), "#fff"));

export const patch = painted(8, 8, (brush) =>
  fill(brush, new Path2D("M0-3 2.85-.93 1.76 2.43h-3.52L-2.85-.93z"), INK),
);

/** Lies over the ball and does not turn with it. */
export const ballLight = painted(22, 22, (brush) => {
  const shading = brush.createRadialGradient(-3, -3, 3, -1, -1, 11);
  shading.addColorStop(0, "#22304a00");
  shading.addColorStop(1, "#22304a40");
  fill(brush, oval(0, 0, BALL_RADIUS), shading);
  stroke(brush, oval(0, 0, BALL_RADIUS), INK, 1.5);
});

/** Its head is on the right. */
export const streak = painted(64, 16, (brush) => {
  const fading = brush.createLinearGradient(-32, 0, 32, 0);
  fading.addColorStop(0, "#ffffff00");
  fading.addColorStop(1, "#ffffff90");
  fill(brush, new Path2D("M-32-2 32-8V8L-32 2z"), fading);
});

/** Points right, at a ball that is out of shot. */
export const ballMarker = painted(48, 32, (brush) => {
  const drop = new Path2D("M20 0 2-10a12 12 0 1 0 0 20z");
  stroke(brush, drop, INK, 5);
  fill(brush, drop, "#fff");
  fill(brush, oval(-5, 0, 4), INK);
});

export const ripple = painted(52, 52, (brush) => stroke(brush, oval(0, 0, 23), "#fff", 4));
