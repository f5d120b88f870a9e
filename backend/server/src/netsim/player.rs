//! A simulated person in one match: a screen, a bot that watches it, and the netcode between.

use kickabout_games::{Keys, RealtimeBot, RealtimeGame, RealtimeView, Rng, Seat};
use kickabout_netcode::{Client, Picture};

use super::recording::{Drawn, Recording};

/// The client netcode. Tests put broken ones here, to show that each figure can go bad.
pub trait Netcode<View> {
    fn client(&mut self) -> &mut Client<View>;
    fn set_keys(&mut self, keys: Keys);
    fn poll_input(&mut self, now_ms: f64) -> Option<Vec<u8>>;
    fn draw(&mut self, now_ms: f64) -> Option<Picture<View>>;
}

impl<View: RealtimeView> Netcode<View> for Client<View> {
    fn client(&mut self) -> &mut Client<View> {
        self
    }

    fn set_keys(&mut self, keys: Keys) {
        Client::set_keys(self, keys);
    }

    fn poll_input(&mut self, now_ms: f64) -> Option<Vec<u8>> {
        Client::poll_input(self, now_ms)
    }

    fn draw(&mut self, now_ms: f64) -> Option<Picture<View>> {
        Client::draw(self, now_ms)
    }
}

pub struct Player<G: RealtimeGame, N> {
    pub netcode: N,
    pub recording: Recording,
    /// Its clock less the server's, which the netcode is not told.
    pub clock_offset_ms: f64,
    bot: G::Bot,
    screen: Option<Picture<G::View>>,
    keys: Keys,
    newest_tick: u64,
}

impl<G: RealtimeGame, N: Netcode<G::View>> Player<G, N> {
    pub fn new(netcode: N, seat: Seat, rng: &mut Rng) -> Self {
        Player {
            netcode,
            recording: Recording { seat, ..Recording::default() },
            clock_offset_ms: f64::from(rng.unit()) * 1e6,
            bot: G::Bot::at_a_screen(seat, Rng::new(rng.seed())),
            screen: None,
            keys: Keys::NONE,
            newest_tick: 0,
        }
    }

    pub fn receive(&mut self, payload: &[u8], now_ms: f64) {
        let tick = self.netcode.client().receive(payload, now_ms + self.clock_offset_ms);
        self.newest_tick = self.newest_tick.max(tick.unwrap_or(0));
    }

    pub fn draw(&mut self, now_ms: f64) {
        self.screen = self.netcode.draw(now_ms + self.clock_offset_ms);
        let drawn = |picture| Drawn::of(picture, self.recording.seat, self.newest_tick, now_ms);
        let drawn = self.screen.as_ref().map(drawn);
        self.recording.frames.extend(drawn);
    }

    /// Call 60 times a second.
    pub fn press_keys(&mut self, now_ms: f64) {
        let Some(picture) = &self.screen else { return };
        let mut view = picture.view.clone();
        self.bot.imagine(&mut view, picture.ball, &self.netcode.client().keys_in_flight());
        let keys = self.bot.keys(&view);
        self.netcode.set_keys(keys);
        if std::mem::replace(&mut self.keys, keys) != keys {
            self.recording.key_changes.push((now_ms, keys));
        }
    }

    pub fn poll_input(&mut self, now_ms: f64) -> Option<Vec<u8>> {
        let payload = self.netcode.poll_input(now_ms + self.clock_offset_ms)?;
        self.recording.input_bytes += payload.len();
        Some(payload)
    }
}
