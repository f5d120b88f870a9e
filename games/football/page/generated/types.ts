// Generated from the Rust types by `cargo xtask wasm`. Do not edit.

export type FootballAction = { to: [number, number], };

export type FootballEnding = { winner: number, by: FootballFinish, };

export type FootballFinish = "goal" | "own_goal" | "stuck";

/**
 * One line. It starts where the one before it ended, and the first at the centre.
 */
export type FootballStep = { to: [number, number], seat: number, };

/**
 * The same for every seat: nothing in this game is hidden.
 */
export type FootballView = { ball: [number, number], path: Array<FootballStep>,
/**
 * Whoever drew the last line must step again.
 */
bounce: boolean, ending: FootballEnding | null, };
