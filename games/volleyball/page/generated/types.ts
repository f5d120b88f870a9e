// Generated from the Rust types by `cargo xtask wasm`. Do not edit.

export type VolleyballBall = { x: number, y: number, vx: number, vy: number, };

export type VolleyballBlob = {
/**
 * 0 is the left. It is the blob's team, or in a duel its seat.
 */
side: number, x: number, y: number, vy: number,
/**
 * Its share of its side's touches in a row.
 */
touches: number,
/**
 * Counts all of this blob's touches, and wraps.
 */
hits: number, };

export type VolleyballPhase = "countdown" | "serve" | "rally" | "down" | "point" | "over";

/**
 * Nothing in volleyball is hidden, so this is also every client's view.
 */
export type VolleyballView = { ball: VolleyballBall,
/**
 * By seat: two, or four.
 */
blobs: Array<VolleyballBlob>, phase: VolleyballPhase,
/**
 * Ticks left in the phase; 0 in a rally.
 */
timer: number,
/**
 * By side.
 */
scores: [number, number],
/**
 * The side that serves or served; after a rally, the one that won it.
 */
server: number,
/**
 * Counts serves, and wraps.
 */
serves: number,
/**
 * Counts the ball's bounces off walls, net and ground, and wraps.
 */
bounces: number, points: number, win_by: number, width: number, };
