// The API of every game's WebAssembly.

import type { Replay, Session } from "./kickabout";

export type { Replay, Session };
export function has_rules(rules_version: number): boolean;
export function session(rules_version: number, seat?: number | null): Session;
export function replay(rules_version: number, seed: Uint8Array, options: string, log: Uint8Array, scores: Uint32Array): Replay;
export default function init(): Promise<unknown>;
