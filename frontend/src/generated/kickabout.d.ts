/* tslint:disable */
/* eslint-disable */

export class Lab {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Lets time pass, and gives a `LabPicture`.
     */
    advance(elapsed_ms: number): string;
    /**
     * The `LabFigures`.
     */
    figures(): string;
    constructor(seed: number);
    /**
     * Takes `LabSettings`. A change restarts the figures.
     */
    set(settings: string): void;
    /**
     * A `LabSetup`.
     */
    static setup(): string;
}

export class Replay {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * What `seat` knew after `step` steps, as JSON: a `Picture` in a realtime game, where the
     * step may have a fraction, and otherwise `{turn, to_move, view}`.
     */
    frame(step: number, seat?: number | null): string;
    /**
     * `options` is JSON, and `scores` has the stored score of each seat. The whole log is played
     * once, and refused unless it ends in those scores.
     */
    constructor(game: string, seed: Uint8Array | number[], options: string, log: Uint8Array | number[], scores: Uint32Array | number[]);
    /**
     * The only version of the game's rules that this build can play.
     */
    static rules_version(game: string): number;
    /**
     * In ticks or actions.
     */
    steps(): number;
    /**
     * Whether it matters whose view is asked for.
     */
    views_differ(): boolean;
}

export class Session {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The `Picture` to draw, as JSON; `null` before the first snapshot. Call once a frame.
     */
    draw(now_ms: number): string;
    /**
     * Make a new one for each match, each change of seat and each new WebSocket.
     */
    constructor(game: string, seat?: number | null);
    /**
     * The content of an `INPUT` bin, if one is due. Call every few milliseconds, and after `draw`.
     */
    poll_input(now_ms: number): Uint8Array | undefined;
    /**
     * Takes a `PONG` whose `t` was the time of sending.
     */
    pong(sent_ms: number, server_ms: number, now_ms: number): void;
    /**
     * Takes the content of a `GAME_STATE` bin, from either transport.
     */
    receive(payload: Uint8Array | number[], now_ms: number): void;
    /**
     * Takes `ROOM.netcode`, as JSON, at the start and at each change.
     */
    set_flags(flags: string): void;
    /**
     * Call at each change with the keys that are down: left 1, right 2, up 4, down 8, action 16.
     */
    set_keys(keys: number): void;
    /**
     * Adds this much delay, jitter and loss to each direction.
     */
    set_link(delay_ms: number, jitter_ms: number, loss_pct: number): void;
    /**
     * Takes a `Smoothing`, which matters only in a game on a grid.
     */
    set_smoothing(mode: string): void;
    /**
     * `NetStats`, as JSON.
     */
    stats(now_ms: number): string;
    /**
     * The `PlayReport` since the last call, as JSON; `null` if nothing was drawn.
     */
    take_report(now_ms: number): string;
}

/**
 * The state hash, in hex, after `steps` of seeded play. Tests compare it with the native one.
 */
export function self_check(game: string, seed: number, steps: number): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_lab_free: (a: number, b: number) => void;
    readonly __wbg_replay_free: (a: number, b: number) => void;
    readonly __wbg_session_free: (a: number, b: number) => void;
    readonly lab_advance: (a: number, b: number) => [number, number];
    readonly lab_figures: (a: number) => [number, number];
    readonly lab_new: (a: number) => number;
    readonly lab_set: (a: number, b: number, c: number) => [number, number];
    readonly lab_setup: () => [number, number];
    readonly replay_frame: (a: number, b: number, c: number) => [number, number];
    readonly replay_new: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number, j: number) => [number, number, number];
    readonly replay_rules_version: (a: number, b: number) => [number, number, number];
    readonly replay_steps: (a: number) => number;
    readonly replay_views_differ: (a: number) => number;
    readonly self_check: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly session_draw: (a: number, b: number) => [number, number];
    readonly session_new: (a: number, b: number, c: number) => [number, number, number];
    readonly session_poll_input: (a: number, b: number) => [number, number];
    readonly session_pong: (a: number, b: number, c: number, d: number) => void;
    readonly session_receive: (a: number, b: number, c: number, d: number) => void;
    readonly session_set_flags: (a: number, b: number, c: number) => [number, number];
    readonly session_set_keys: (a: number, b: number) => void;
    readonly session_set_link: (a: number, b: number, c: number, d: number) => [number, number];
    readonly session_set_smoothing: (a: number, b: number, c: number) => [number, number];
    readonly session_stats: (a: number, b: number) => [number, number];
    readonly session_take_report: (a: number, b: number) => [number, number];
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
