//! One client's end of one realtime match. Times are `performance.now()` values.

use kickabout_game::Game;
use kickabout_netcode::{Client, Flags, LinkModel, SimulatedPath};
use wasm_bindgen::prelude::*;

use crate::json;

enum Incoming {
    Snapshot(Vec<u8>),
    Pong { sent_ms: f64, server_ms: f64 },
}

#[wasm_bindgen]
pub struct Session {
    client: Client,
    /// The delay, jitter and loss that the player has added to their own link; none at first.
    down: SimulatedPath<Incoming>,
    up: SimulatedPath<Vec<u8>>,
}

impl Session {
    pub fn new(game: Game, seat: Option<u8>) -> Result<Session, JsError> {
        let game =
            game.as_realtime().ok_or_else(|| JsError::new("This is not a realtime game."))?;
        let client = Client::new(game, seat, Flags::RESPONSIVE);
        let link = LinkModel::default();
        Ok(Session { client, down: SimulatedPath::new(link, 1), up: SimulatedPath::new(link, 2) })
    }
}

#[wasm_bindgen]
impl Session {
    /// Takes `ROOM.netcode`, as JSON, at the start and at each change.
    pub fn set_flags(&mut self, flags: &str) -> Result<(), JsError> {
        self.client.set_flags(serde_json::from_str(flags)?);
        Ok(())
    }

    /// Takes a `Smoothing`, which matters only in a game on a grid.
    pub fn set_smoothing(&mut self, mode: &str) -> Result<(), JsError> {
        self.client.set_smoothing(mode.parse()?);
        Ok(())
    }

    /// Adds this much delay, jitter and loss to each direction.
    pub fn set_link(
        &mut self,
        delay_ms: f64,
        jitter_ms: f64,
        loss_pct: f64,
    ) -> Result<(), JsError> {
        let link = LinkModel::steady(delay_ms, jitter_ms, loss_pct)?;
        (self.down.model, self.up.model) = (link, link);
        Ok(())
    }

    /// Takes the content of a `GAME_STATE` bin, from either transport.
    pub fn receive(&mut self, payload: Vec<u8>, now_ms: f64) {
        self.down.send(Incoming::Snapshot(payload), now_ms);
        self.deliver(now_ms);
    }

    /// Takes a `PONG` whose `t` was the time of sending.
    pub fn pong(&mut self, sent_ms: f64, server_ms: f64, now_ms: f64) {
        // The page has already sent the PING, so its added delay is charged after the event.
        if let Some(up_ms) = self.up.delay_ms(now_ms) {
            self.down.send(Incoming::Pong { sent_ms: sent_ms - up_ms, server_ms }, now_ms);
        }
        self.deliver(now_ms);
    }

    /// Call at each change with the bits of the game's input.
    pub fn set_input(&mut self, input: u32) {
        self.client.set_input(input);
    }

    /// The content of an `INPUT` bin, if one is due. Call every few milliseconds, and after `draw`.
    pub fn poll_input(&mut self, now_ms: f64) -> Option<Vec<u8>> {
        self.deliver(now_ms);
        if let Some(input) = self.client.poll_input(now_ms) {
            self.up.send(input, now_ms);
        }
        self.up.receive(now_ms).map(|(input, _)| input)
    }

    /// The `Picture` to draw, as JSON; `null` before the first snapshot. Call once a frame.
    pub fn draw(&mut self, now_ms: f64) -> String {
        self.deliver(now_ms);
        json(&self.client.draw(now_ms))
    }

    /// `NetStats`, as JSON.
    pub fn stats(&self, now_ms: f64) -> String {
        json(&self.client.stats(now_ms))
    }

    /// The `PlayReport` since the last call, as JSON; `null` if nothing was drawn.
    pub fn take_report(&mut self, now_ms: f64) -> String {
        json(&self.client.take_report(now_ms))
    }

    fn deliver(&mut self, now_ms: f64) {
        while let Some((incoming, arrived_ms)) = self.down.receive(now_ms) {
            match incoming {
                Incoming::Snapshot(payload) => _ = self.client.receive(&payload, arrived_ms),
                Incoming::Pong { sent_ms, server_ms } => {
                    self.client.pong(sent_ms, server_ms, arrived_ms)
                }
            }
        }
    }
}
