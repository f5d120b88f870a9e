//! The page's door to the rules and the netcode.

mod lab;
mod replay;
mod session;

use serde::Serialize;
use wasm_bindgen::prelude::*;

pub use lab::Lab;
pub use replay::Replay;
pub use session::Session;

/// The state hash, in hex, after `steps` of seeded play. Tests compare it with the native one.
#[wasm_bindgen]
pub fn self_check(game: &str, seed: u32, steps: u32) -> Result<String, JsError> {
    Ok(format!("{:016x}", kickabout_games::self_check(game.parse()?, seed.into(), steps)))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|_| "null".into())
}
