//! The page's door to one game's rules, and to the netcode. Each game is a WebAssembly of its own.

mod replay;
mod session;

use kickabout_game::{Game, Input, Stick};
use serde::Serialize;
pub use wasm_bindgen;
use wasm_bindgen::JsError;

pub use self::replay::Replay;
pub use self::session::Session;

/// Makes the crate that calls it the WebAssembly of this `Game`, with all its versions.
#[macro_export]
macro_rules! export {
    ($game:path) => {
        const _: () = {
            use $crate::wasm_bindgen::prelude::*;
            use $crate::{Replay, Session, rules, wasm_bindgen};

            #[wasm_bindgen(wasm_bindgen = wasm_bindgen)]
            pub fn has_rules(rules_version: u16) -> bool {
                $game.version(rules_version).is_some()
            }

            /// Otherwise they take keys.
            #[wasm_bindgen(wasm_bindgen = wasm_bindgen)]
            pub fn takes_stick(rules_version: u16) -> bool {
                $game.version(rules_version).is_some_and($crate::takes_stick)
            }

            /// Make a new one for each match, each change of seat and each new WebSocket.
            #[wasm_bindgen(wasm_bindgen = wasm_bindgen)]
            pub fn session(rules_version: u16, seat: Option<u8>) -> Result<Session, JsError> {
                Session::new(rules($game, rules_version)?, seat)
            }

            /// `options` and `texts` are JSON. `scores` has the stored score of each seat, and `teams` its team
            /// if it had one. The whole log is played once, and refused unless it ends so.
            #[wasm_bindgen(wasm_bindgen = wasm_bindgen)]
            pub fn replay(
                rules_version: u16,
                seed: &[u8],
                options: &str,
                log: &[u8],
                scores: &[u32],
                teams: &[u8],
                texts: &str,
            ) -> Result<Replay, JsError> {
                Replay::new(
                    rules($game, rules_version)?,
                    seed,
                    options,
                    log,
                    (scores, teams),
                    texts,
                )
            }

            /// The state hash after `steps` of seeded play. Tests compare it with the native one.
            #[wasm_bindgen(wasm_bindgen = wasm_bindgen)]
            pub fn fingerprint(rules_version: u16, seed: u32, steps: u32) -> Result<u64, JsError> {
                Ok($crate::fingerprint(rules($game, rules_version)?, seed.into(), steps))
            }
        };
    };
}

#[doc(hidden)]
pub use kickabout_game::check::fingerprint;

#[doc(hidden)]
pub fn rules(game: Game, version: u16) -> Result<Game, JsError> {
    game.version(version).ok_or_else(|| JsError::new("These rules are unknown."))
}

#[doc(hidden)]
pub fn takes_stick(game: Game) -> bool {
    game.as_realtime().is_some_and(|it| it.input == Stick::LAYOUT)
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|_| "null".into())
}
