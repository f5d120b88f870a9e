//! A stored match, played again from its seed, options and log.

use kickabout_game::any::State;
use kickabout_game::log::DamagedLog;
use kickabout_game::{Game, PlayerText, Reel, Setup};
use kickabout_netcode::Picture;
use wasm_bindgen::prelude::*;

use crate::json;

#[wasm_bindgen]
pub struct Replay(Reel, Vec<PlayerText>);

impl Replay {
    pub fn new(
        game: Game,
        seed: &[u8],
        options: &str,
        log: &[u8],
        (scores, teams): (&[u32], &[u8]),
        texts: &str,
    ) -> Result<Replay, JsError> {
        let (options, seats) = (serde_json::from_str(options)?, scores.len().try_into()?);
        let setup = Setup::new(seed.try_into()?, options, seats).with_teams(teams.into());
        game.check(&setup).map_err(|_| DamagedLog)?;
        Ok(Replay(Reel::new(game, &setup, log, scores)?, serde_json::from_str(texts)?))
    }
}

#[wasm_bindgen]
impl Replay {
    /// In ticks or actions.
    pub fn steps(&self) -> u32 {
        self.0.length() as u32
    }

    /// Whether it matters whose view is asked for.
    pub fn views_differ(&mut self) -> bool {
        match self.0.seek(0) {
            (State::Realtime(state), _) => state.view(0).focus().is_some(),
            (State::Turns(_), _) => true,
        }
    }

    /// What `seat` knew after `step` steps, as JSON: a `Picture` in a realtime game, where the
    /// step may have a fraction, and otherwise `{turn, waiting, view}`.
    pub fn frame(&mut self, step: f64, seat: Option<u8>) -> String {
        let tick = step.clamp(0.0, self.0.length() as f64);
        match self.0.seek(tick as u64) {
            (State::Realtime(state), State::Realtime(next)) => {
                let (view, next) = (state.view(seat.unwrap_or(0)), next.view(seat.unwrap_or(0)));
                let (players, ball) = view.towards(&next, tick.fract() as f32);
                json(&Picture {
                    tick,
                    buffer_tick: tick,
                    view_tick: tick as u64,
                    flight: 0,
                    live: false,
                    hold: None,
                    players,
                    ball,
                    newest: Vec::new(),
                    correction_px: 0.0,
                    scores: view.scores(),
                    view,
                })
            }
            (State::Turns(turns), _) => json(&serde_json::json!({
                "turn": tick as u64, "waiting": turns.waiting(), "view": turns.view(seat, &self.1),
            })),
            _ => json(&()),
        }
    }
}
