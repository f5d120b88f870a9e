// Generated from the Rust types by `cargo xtask wasm`. Do not edit.

export type VolleyballBall = { x: number, y: number, vx: number, vy: number, };

export type VolleyballBlob = { x: number, y: number, vy: number,
/**
 * Touches in a row on this side.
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
 * Seat 0 plays on the left.
 */
blobs: [VolleyballBlob, VolleyballBlob], phase: VolleyballPhase,
/**
 * Ticks left in the phase; 0 in a rally.
 */
timer: number, scores: [number, number],
/**
 * Who serves or served; after a rally, who won it.
 */
server: number,
/**
 * Counts serves, and wraps.
 */
serves: number,
/**
 * Counts the ball's bounces off walls, net and ground, and wraps.
 */
bounces: number, points: number, win_by: number, };
