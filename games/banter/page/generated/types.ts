// Generated from the Rust types by `cargo xtask wasm`. Do not edit.

export type BanterAction = { "kind": "answer", text: string, } | { "kind": "vote", answer: number, } | { "kind": "pass" };

export type BanterAnswer = { seat: number, text: string | null, voters: Array<number>, };

/**
 * A round that is over, when all may know who wrote what. The best answer comes first.
 */
export type BanterReveal = { prompt: string, answers: Array<BanterAnswer>, };

export type BanterStep = "answering" | "voting" | "over";

export type BanterView = { step: BanterStep,
/**
 * From 1.
 */
round: number, rounds: number, prompt: string,
/**
 * While answering, only the reader's own. In a vote, everyone's, in no telling order.
 */
answers: Array<string | null>,
/**
 * The reader's own among them, and the one that they voted for.
 */
own: number | null, vote: number | null, last: BanterReveal | null, scores: Array<number>, };
