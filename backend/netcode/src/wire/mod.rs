//! The layouts of `GAME_STATE` and `INPUT`. `docs/build/protocol.md` gives them byte by byte.

pub mod delta;
pub mod frame;
pub mod input;
pub mod snapshot;

/// The first byte of each payload: its kind and format.
mod kind {
    pub const WHOLE_SNAPSHOT: u8 = 0x01;
    pub const DELTA_SNAPSHOT: u8 = 0x02;
    pub const INPUT: u8 = 0x10;
}

/// The tick nearest to `near` whose low 16 bits are `low`.
pub fn expand_tick(low: u16, near: u64) -> u64 {
    near.saturating_add_signed(low.wrapping_sub(near as u16).cast_signed().into())
}

/// How far sequence number `a` is after `b`, allowing for wrap.
pub fn sequence_distance(a: u16, b: u16) -> i16 {
    a.wrapping_sub(b).cast_signed()
}
