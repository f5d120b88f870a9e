// Generated from the Rust types by `cargo xtask wasm`. Do not edit.

export type FutsalDisc = { x: number, y: number, vx: number, vy: number, };

export type FutsalLeg = "rest" | "ready" | "spent";

export type FutsalPhase = "countdown" | "kick_off" | "play" | "dead" | "goal" | "replay" | "over";

export type FutsalPitch = {
/**
 * To the ball's walls.
 */
half_width: number, half_height: number,
/**
 * How far beyond those walls a player may go, which lets them fetch a ball from a corner.
 */
run_off: number,
/**
 * To the middle of a post.
 */
goal_half_width: number, goal_depth: number, centre_radius: number, post_radius: number, player_radius: number, ball_radius: number,
/**
 * The widest gap across which a player kicks the ball.
 */
kick_reach: number, };

export type FutsalPlayer = { team: number, leg: FutsalLeg,
/**
 * Wraps.
 */
kicks: number, x: number, y: number, vx: number, vy: number, };

/**
 * Nothing in futsal is hidden, so this is also every client's view.
 */
export type FutsalView = { pitch: FutsalPitch,
/**
 * By seat. Team 0 defends the left goal.
 */
players: Array<FutsalPlayer>, ball: FutsalDisc, phase: FutsalPhase,
/**
 * Ticks left in the phase; 0 in play.
 */
timer: number,
/**
 * Ticks of play left, or left of the golden goal's time.
 */
clock: number, golden: boolean,
/**
 * By team.
 */
scores: [number, number],
/**
 * To win.
 */
goals: number,
/**
 * After a goal, the team that let it in.
 */
kicking_off: number,
/**
 * From a goal until the next kick-off.
 */
scorer: number | null,
/**
 * Each of these three counts, and wraps.
 */
bounces: number, post_hits: number, kick_offs: number, };
