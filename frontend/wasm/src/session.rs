//! One client's end of one realtime match. Times are `performance.now()` values.

use kickabout_games::{Game, Keys, RealtimeGame, RealtimeView, TurnGame, Visitor};
use kickabout_netcode::{Client, Flags, LinkModel, SimulatedPath, Smoothing};
use wasm_bindgen::prelude::*;

use crate::json;

enum Incoming {
    Snapshot(Vec<u8>),
    Pong { sent_ms: f64, server_ms: f64 },
}

#[wasm_bindgen]
pub struct Session {
    client: Box<dyn AnyClient>,
    /// The delay, jitter and loss that the player has added to their own link; none at first.
    down: SimulatedPath<Incoming>,
    up: SimulatedPath<Vec<u8>>,
}

#[wasm_bindgen]
impl Session {
    /// Make a new one for each match, each change of seat and each new WebSocket.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, seat: Option<u8>) -> Result<Session, JsError> {
        let client = game.parse::<Game>()?.visit(NewClient(seat));
        let client = client.ok_or_else(|| JsError::new("This is not a realtime game."))?;
        let link = LinkModel::default();
        Ok(Session { client, down: SimulatedPath::new(link, 1), up: SimulatedPath::new(link, 2) })
    }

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

    /// Call at each change with the keys that are down: left 1, right 2, up 4, down 8, action 16.
    pub fn set_keys(&mut self, keys: u8) {
        self.client.set_keys(Keys::from_bits(keys));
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
        self.client.draw(now_ms)
    }

    /// `NetStats`, as JSON.
    pub fn stats(&self, now_ms: f64) -> String {
        self.client.stats(now_ms)
    }

    /// The `PlayReport` since the last call, as JSON; `null` if nothing was drawn.
    pub fn take_report(&mut self, now_ms: f64) -> String {
        self.client.take_report(now_ms)
    }

    fn deliver(&mut self, now_ms: f64) {
        while let Some((incoming, arrived_ms)) = self.down.receive(now_ms) {
            self.client.receive(incoming, arrived_ms);
        }
    }
}

/// `Client` without its type parameter, which cannot cross into JavaScript.
trait AnyClient {
    fn set_flags(&mut self, flags: Flags);
    fn set_smoothing(&mut self, smoothing: Smoothing);
    fn receive(&mut self, incoming: Incoming, now_ms: f64);
    fn set_keys(&mut self, keys: Keys);
    fn poll_input(&mut self, now_ms: f64) -> Option<Vec<u8>>;
    fn draw(&mut self, now_ms: f64) -> String;
    fn stats(&self, now_ms: f64) -> String;
    fn take_report(&mut self, now_ms: f64) -> String;
}

impl<V: RealtimeView> AnyClient for Client<V> {
    fn set_flags(&mut self, flags: Flags) {
        Client::set_flags(self, flags);
    }

    fn set_smoothing(&mut self, smoothing: Smoothing) {
        Client::set_smoothing(self, smoothing);
    }

    fn receive(&mut self, incoming: Incoming, now_ms: f64) {
        match incoming {
            Incoming::Snapshot(payload) => _ = Client::receive(self, &payload, now_ms),
            Incoming::Pong { sent_ms, server_ms } => self.pong(sent_ms, server_ms, now_ms),
        }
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

    fn stats(&self, now_ms: f64) -> String {
        json(&Client::stats(self, now_ms))
    }

    fn take_report(&mut self, now_ms: f64) -> String {
        json(&Client::take_report(self, now_ms))
    }
}

struct NewClient(Option<u8>);

impl Visitor for NewClient {
    type Output = Option<Box<dyn AnyClient>>;

    fn realtime<G: RealtimeGame>(self) -> Self::Output {
        Some(Box::new(Client::<G::View>::new(self.0, Flags::DEFAULT)))
    }

    fn turns<G: TurnGame>(self) -> Self::Output {
        None
    }
}
