//! The page's door to the rules and the netcode. Times are `performance.now()` values.

use kickabout_games::{Game, Keys, RealtimeGame, TurnGame, Visitor};
use kickabout_netcode::{Client, NetStats};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// One client's end of one realtime match.
#[wasm_bindgen]
pub struct Session(Box<dyn AnyClient>);

#[wasm_bindgen]
impl Session {
    /// Make a new one for each match, each change of seat and each new WebSocket.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, seat: Option<u8>) -> Result<Session, JsError> {
        let client = game.parse::<Game>()?.visit(NewClient(seat));
        client.map(Session).ok_or_else(|| JsError::new("This is not a realtime game."))
    }

    /// Takes the content of a `GAME_STATE` bin, from either transport.
    pub fn receive(&mut self, payload: &[u8], now_ms: f64) {
        self.0.receive(payload, now_ms);
    }

    /// Takes a `PONG` whose `t` was the time of sending.
    pub fn pong(&mut self, sent_ms: f64, server_ms: f64, now_ms: f64) {
        self.0.pong(sent_ms, server_ms, now_ms);
    }

    /// Call at each change with the keys that are down: left 1, right 2, up 4, down 8, action 16.
    pub fn set_keys(&mut self, keys: u8) {
        self.0.set_keys(Keys::from_bits(keys));
    }

    /// The content of an `INPUT` bin, if one is due. Call every few milliseconds.
    pub fn poll_input(&mut self, now_ms: f64) -> Option<Vec<u8>> {
        self.0.poll_input(now_ms)
    }

    /// The `Picture` to draw, as JSON; `null` before the first snapshot. Call once a frame.
    pub fn draw(&mut self, now_ms: f64) -> String {
        self.0.draw(now_ms)
    }

    /// `NetStats`, as JSON.
    pub fn stats(&self, now_ms: f64) -> String {
        json(&self.0.stats(now_ms))
    }
}

/// The state hash, in hex, after `ticks` of seeded keys. Tests compare it with the native one.
#[wasm_bindgen]
pub fn self_check(game: &str, seed: u32, ticks: u32) -> Result<String, JsError> {
    Ok(format!("{:016x}", kickabout_games::self_check(game.parse()?, seed.into(), ticks)))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|_| "null".into())
}

/// `Client` without its type parameter, which cannot cross into JavaScript.
trait AnyClient {
    fn receive(&mut self, payload: &[u8], now_ms: f64);
    fn pong(&mut self, sent_ms: f64, server_ms: f64, now_ms: f64);
    fn set_keys(&mut self, keys: Keys);
    fn poll_input(&mut self, now_ms: f64) -> Option<Vec<u8>>;
    fn draw(&mut self, now_ms: f64) -> String;
    fn stats(&self, now_ms: f64) -> NetStats;
}

impl<V: kickabout_games::RealtimeView> AnyClient for Client<V> {
    fn receive(&mut self, payload: &[u8], now_ms: f64) {
        Client::receive(self, payload, now_ms);
    }

    fn pong(&mut self, sent_ms: f64, server_ms: f64, now_ms: f64) {
        Client::pong(self, sent_ms, server_ms, now_ms);
    }

    fn set_keys(&mut self, keys: Keys) {
        Client::set_keys(self, keys);
    }

    fn poll_input(&mut self, now_ms: f64) -> Option<Vec<u8>> {
        Client::poll_input(self, now_ms)
    }

    fn draw(&mut self, now_ms: f64) -> String {
        json(&Client::draw(self, now_ms))
    }

    fn stats(&self, now_ms: f64) -> NetStats {
        Client::stats(self, now_ms)
    }
}

struct NewClient(Option<u8>);

impl Visitor for NewClient {
    type Output = Option<Box<dyn AnyClient>>;

    fn realtime<G: RealtimeGame>(self) -> Self::Output {
        Some(Box::new(Client::<G::View>::new(self.0)))
    }

    fn turns<G: TurnGame>(self) -> Self::Output {
        None
    }
}
