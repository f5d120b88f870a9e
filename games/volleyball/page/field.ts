// Where things are drawn, in the game's pixels.

/** Left and right. With teams, these are the teams. */
export const SIDES = [0, 1] as const;

export const DUEL_WIDTH = 800;
export const HEIGHT = 560;
export const GROUND_Y = 500;
export const BALL_RADIUS = 31.5;
/** From a blob's centre down to its base. */
export const BLOB_BASE = 46;
/** The outline of a blob, round its centre. */
export const BLOB_PATH =
  "M0-44c15 0 24 11 25.5 25C27-8 34 0 34 15 34 36 19 46 0 46s-34-10-34-31c0-15 7-23 8.5-34C-24-33-15-44 0-44z";
/** One of the ball's three coloured panels, round its centre. */
export const BALL_PANEL_PATH = "M0 0Q-14-14 0-31.500A31.5 31.5 0 0 1 27.3-15.750Q5-19 0 0z";
export const BALL_COLOURS = ["#ffc83d", "#2f9be8", "#ff6b5e"];
export const INK = "#22304a";

/** In a duel, by seat. The middle shades match `--seat-0` and `--seat-1`. */
export const BLOB_COLOURS = [
  { light: "#ffa58f", body: "#ff6b5e", dark: "#d6403f" },
  { light: "#bda9ff", body: "#8b6cf6", dark: "#5f43c9" },
] as const;
