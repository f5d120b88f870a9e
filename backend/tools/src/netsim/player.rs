//! A simulated person in one match: a screen, a bot that watches it, and the netcode between.

use kickabout_game::any::{AnyBot, Realtime, View};
use kickabout_game::{InputBits, Point, Rng, Seat};
use kickabout_netcode::{Client, Picture};

use super::recording::{Drawn, Recording};

/// The client netcode. Tests put broken ones here, to show that each figure can go bad.
pub trait Netcode {
    fn client(&mut self) -> &mut Client;
    fn set_input(&mut self, input: InputBits);
    fn poll_input(&mut self, now_ms: f64) -> Option<Vec<u8>>;
    fn draw(&mut self, now_ms: f64) -> Option<Picture<View>>;
}

impl Netcode for Client {
    fn client(&mut self) -> &mut Client {
        self
    }

    fn set_input(&mut self, input: InputBits) {
        Client::set_input(self, input);
    }

    fn poll_input(&mut self, now_ms: f64) -> Option<Vec<u8>> {
        Client::poll_input(self, now_ms)
    }

    fn draw(&mut self, now_ms: f64) -> Option<Picture<View>> {
        Client::draw(self, now_ms)
    }
}

pub struct Player<N> {
    pub netcode: N,
    pub recording: Recording,
    /// Its clock less the server's, which the netcode is not told.
    pub clock_offset_ms: f64,
    bot: Box<dyn AnyBot>,
    screen: Option<Picture<View>>,
    input: InputBits,
    heading: fn(InputBits) -> Point,
    newest_tick: u64,
}

impl<N: Netcode> Player<N> {
    pub fn new(game: &Realtime, netcode: N, seat: Seat, rng: &mut Rng) -> Self {
        Player {
            netcode,
            recording: Recording { seat, ..Recording::default() },
            clock_offset_ms: f64::from(rng.unit()) * 1e6,
            bot: (game.bot_at_a_screen)(seat, Rng::new(rng.seed())),
            screen: None,
            input: 0,
            heading: game.heading,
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
        self.bot.imagine(&mut view, picture.ball, &self.netcode.client().inputs_in_flight());
        let input = self.bot.input(&view);
        self.netcode.set_input(input);
        if std::mem::replace(&mut self.input, input) != input {
            self.recording.headings.push((now_ms, (self.heading)(input)));
        }
    }

    pub fn poll_input(&mut self, now_ms: f64) -> Option<Vec<u8>> {
        let payload = self.netcode.poll_input(now_ms + self.clock_offset_ms)?;
        self.recording.input_bytes += payload.len();
        Some(payload)
    }
}
