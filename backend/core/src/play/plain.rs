//! Realtime play for a client that reads and writes maps, and has no netcode.

use kickabout_game::any::{Realtime, View};
use kickabout_game::{InputBits, Seat};
use kickabout_protocol::{Refusal, ServerMessage, encode};
use serde_json::Value;

#[derive(Default)]
pub struct PlainInput {
    held: InputBits,
    /// Buttons that have been down since the last tick, so that the briefest press counts.
    pressed: InputBits,
}

impl PlainInput {
    pub fn set(&mut self, game: &Realtime, input: Value) -> Result<(), Refusal> {
        // Serde would also take an array, with the fields by position.
        let read = if input.is_object() {
            (game.read_input)(input).map_err(|it| it.to_string())
        } else {
            Err("it must be a map".into())
        };
        self.held = read.map_err(|error| Refusal::bad_plain_input(&format!("{error:.200}")))?;
        self.pressed |= self.held & game.input.buttons;
        Ok(())
    }

    /// Call once for each tick.
    pub fn take(&mut self) -> InputBits {
        self.held | std::mem::take(&mut self.pressed)
    }
}

pub fn state(tick: u64, seat: Option<Seat>, held: bool, view: &View) -> Vec<u8> {
    // By way of its text, so that each number is the one that the page reads.
    let view = view.json().and_then(|text| serde_json::from_str(text.get())).unwrap_or_default();
    encode(&ServerMessage::State { tick, seat, held, view })
}
