// Generated from the Rust types by `cargo xtask wasm`. Do not edit.

export type BomberBomb = { x: number, y: number, fuse: number, };

export type BomberFacing = "left" | "right" | "up" | "down";

export type BomberFlame = { x: number, y: number, ticks: number, };

export type BomberPhase = "countdown" | "play" | "round_over" | "over";

/**
 * What a player has collected.
 */
export type BomberPowers = { bombs: number,
/**
 * How many tiles a burst reaches each way.
 */
flame: number, speed: number, };

export type BomberView = { width: number, height: number,
/**
 * The seat whose view this is.
 */
focus: number, left: number, top: number, columns: number, rows: number,
/**
 * The window, row by row: `.` floor, `#` pillar, `c` crate, `w` wall, `B` `F` `S` power-ups.
 */
tiles: string, bombs: Array<BomberBomb>, flames: Array<BomberFlame>,
/**
 * By seat; null when dead or out of sight.
 */
walkers: Array<BomberWalker | null>, alive: Array<boolean>, own: BomberPowers, phase: BomberPhase,
/**
 * Ticks left in a countdown or pause; in play, until the walls close.
 */
timer: number, round: number, rounds: number,
/**
 * With teams, one of the team's survivors.
 */
round_winner: number | null, scores: Array<number>,
/**
 * By seat; empty without teams.
 */
teams: Array<number>,
/**
 * The rings that walls have closed, and the share of the next, clockwise from its top left.
 */
walled: number, };

export type BomberWalker = { facing: BomberFacing, walking: boolean, };
