// Generated from the Rust types by `cargo xtask wasm`. Do not edit.

export type CardsAction = { "kind": "play", card: CardsCard,
/**
 * The suit that an eight names. No other card has one.
 */
suit?: CardsSuit, } | { "kind": "draw" } | { "kind": "pass" };

export type CardsCard = string;

export type CardsMove = { seat: number, kind: CardsMoveKind, };

export type CardsMoveKind = "play" | "draw" | "keep" | "pass";

export type CardsRoundResult = { winner: number, points: number,
/**
 * By seat, the points left in hand.
 */
left: Array<number>,
/**
 * The rank (1 to 13) and suit of the card that the winner went out with. `None` if blocked.
 */
out_with: [number, CardsSuit] | null, };

export type CardsSuit = "C" | "D" | "H" | "S";

export type CardsView = {
/**
 * `None` for a spectator.
 */
seat: number | null,
/**
 * Oldest card first. Empty for a spectator.
 */
hand: Array<CardsCard>, top: CardsCard,
/**
 * The suit to follow: the top card's, or the one that an eight named.
 */
suit: CardsSuit, counts: Array<number>, stock: number,
/**
 * How many cards lie under `top`.
 */
discards: number, scores: Array<number>, target: number,
/**
 * Counted from 1.
 */
round: number,
/**
 * Whether the player to move has drawn this turn.
 */
drawn: boolean, last: CardsMove | null, last_round: CardsRoundResult | null,
/**
 * By suit (C, D, H, S), the ranks in the pile, as bits from the ace up.
 */
played: [number, number, number, number],
/**
 * By seat and suit, the most cards that a player can hold if they draw only when they must.
 * It is worked out from public moves alone.
 */
may_hold: Array<[number, number, number, number]>, };
