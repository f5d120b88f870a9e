import type * as wasm from "../../generated/rules";

export type { Replay, Session } from "../../generated/rules";

/** One game's WebAssembly, with each version of its rules. */
export type Rules = Pick<typeof wasm, "has_rules" | "takes_stick" | "session" | "replay">;

export type LoadRules = () => Promise<Rules>;
