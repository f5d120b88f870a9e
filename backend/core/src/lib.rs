//! Rooms, tables and matches, as one state machine with no I/O and no clock. A [`shard::Shard`]
//! takes triggers and gives [`effect::Effect`]s, which the server carries out in real time, and
//! [`virtual_time`] in tests and simulations.

pub mod abilities;
pub mod club;
pub mod effect;
pub mod identity;
pub mod joining;
pub mod lease;
pub mod limits;
mod play;
pub mod records;
mod room;
mod room_code;
mod roster;
pub mod shard;
mod table;
pub mod text;
pub mod virtual_time;

pub use identity::{ConnectionId, Person, PlayerId};
pub use room_code::{ALPHABET, RoomCode};
