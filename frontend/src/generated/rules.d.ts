/* tslint:disable */
/* eslint-disable */

export class Replay {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * What `seat` knew after `step` steps, as JSON: a `Picture` in a realtime game, where the
     * step may have a fraction, and otherwise `{turn, waiting, view}`.
     */
    frame(step: number, seat?: number | null): string;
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
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The `Picture` to draw, as JSON; `null` before the first snapshot. Call once a frame.
     */
    draw(now_ms: number): string;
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
     * Call at each change with the bits of the game's input.
     */
    set_input(input: number): void;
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
 * The state hash after `steps` of seeded play. Tests compare it with the native one.
 */
export function fingerprint(rules_version: number, seed: number, steps: number): bigint;

export function has_rules(rules_version: number): boolean;

/**
 * `options` and `texts` are JSON. `scores` has the stored score of each seat, and `teams` its team
 * if it had one. The whole log is played once, and refused unless it ends so.
 */
export function replay(rules_version: number, seed: Uint8Array | number[], options: string, log: Uint8Array | number[], scores: Uint32Array | number[], teams: Uint8Array | number[], texts: string): Replay;

/**
 * Make a new one for each match, each change of seat and each new WebSocket.
 */
export function session(rules_version: number, seat?: number | null): Session;

/**
 * Otherwise they take keys.
 */
export function takes_stick(rules_version: number): boolean;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_replay_free: (a: number, b: number) => void;
    readonly __wbg_session_free: (a: number, b: number) => void;
    readonly fingerprint: (a: number, b: number, c: number) => [bigint, number, number];
    readonly has_rules: (a: number) => number;
    readonly replay: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number, j: number, k: number, l: number, m: number) => [number, number, number];
    readonly replay_frame: (a: number, b: number, c: number) => [number, number];
    readonly replay_steps: (a: number) => number;
    readonly replay_views_differ: (a: number) => number;
    readonly session: (a: number, b: number) => [number, number, number];
    readonly session_draw: (a: number, b: number) => [number, number];
    readonly session_poll_input: (a: number, b: number) => [number, number];
    readonly session_pong: (a: number, b: number, c: number, d: number) => void;
    readonly session_receive: (a: number, b: number, c: number, d: number) => void;
    readonly session_set_flags: (a: number, b: number, c: number) => [number, number];
    readonly session_set_input: (a: number, b: number) => void;
    readonly session_set_link: (a: number, b: number, c: number, d: number) => [number, number];
    readonly session_set_smoothing: (a: number, b: number, c: number) => [number, number];
    readonly session_stats: (a: number, b: number) => [number, number];
    readonly session_take_report: (a: number, b: number) => [number, number];
    readonly takes_stick: (a: number) => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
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
