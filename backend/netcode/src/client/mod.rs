//! The client's end: snapshots and keys in, inputs and pictures out.

mod arrivals;
mod corrections;
mod draw_clock;
mod meters;
mod sampler;
mod timeline;

use kickabout_games::{Keys, RealtimeView, Seat, TICK_MS};

use self::arrivals::Arrivals;
use self::corrections::Corrections;
use self::draw_clock::DrawClock;
use self::meters::Meters;
use self::sampler::Sampler;
use self::timeline::Timeline;
use crate::wire::input::InputPacket;
use crate::wire::snapshot::Decoder;
use crate::{Frame, NetStats, Picture};

const BUFFER_MS: f64 = 100.0;
const MAX_EXTRAPOLATION_TICKS: f64 = 6.0;

pub struct Client<View> {
    seat: Option<Seat>,
    decoder: Decoder,
    timeline: Timeline<View>,
    arrivals: Arrivals,
    clock: DrawClock,
    sampler: Sampler,
    corrections: Corrections,
    meters: Meters,
}

impl<View: RealtimeView> Client<View> {
    /// `seat` is `None` for a spectator.
    pub fn new(seat: Option<Seat>) -> Self {
        Client {
            seat,
            decoder: Decoder::default(),
            timeline: Timeline::default(),
            arrivals: Arrivals::default(),
            clock: DrawClock::default(),
            sampler: Sampler::default(),
            corrections: Corrections::default(),
            meters: Meters::default(),
        }
    }

    /// Takes the content of a `GAME_STATE` bin, and gives its tick unless it was of no use.
    pub fn receive(&mut self, payload: &[u8], now_ms: f64) -> Option<u64> {
        let snapshot = self.decoder.decode(payload, now_ms)?;
        let frame = Frame::unpack(&snapshot.frame)?;
        if self.decoder.newest() == Some(snapshot.tick) {
            self.sampler.acknowledge(snapshot.receipt.applied);
        }
        self.arrivals.record(snapshot.tick, now_ms);
        self.timeline.insert(snapshot.tick, frame);
        Some(snapshot.tick)
    }

    pub fn pong(&mut self, sent_ms: f64, _server_ms: f64, now_ms: f64) {
        self.meters.rtt_ms = now_ms - sent_ms;
    }

    pub fn set_keys(&mut self, keys: Keys) {
        self.sampler.set_keys(keys);
    }

    /// The content of an `INPUT` bin, about once a tick however often this is called.
    pub fn poll_input(&mut self, now_ms: f64) -> Option<Vec<u8>> {
        let tick = self.advance_clock(now_ms)?;
        self.sampler.sample(tick as u64);
        let mut inputs = self.sampler.take_unsent()?;
        if self.seat.is_none() {
            inputs.clear();
        }
        Some(InputPacket { ack: self.decoder.newest().map(|tick| tick as u16), inputs }.encode())
    }

    pub fn draw(&mut self, now_ms: f64) -> Option<Picture<View>> {
        let clock_tick = self.advance_clock(now_ms)?;
        let newest = self.timeline.newest_tick()? as f64;
        self.meters.record_supply(clock_tick > newest);
        let tick = clock_tick.min(newest + MAX_EXTRAPOLATION_TICKS);
        let moment = self.corrections.smooth(tick, now_ms, |tick| self.timeline.at(tick))?;
        let Frame { hold, view } = moment.frame;
        let watched = self.seat.unwrap_or(0);
        let position = moment.players.get(usize::from(watched)).copied().flatten();
        self.meters.record_movement(position, hold.is_none() && view.is_moving(watched));
        Some(Picture {
            tick,
            live: hold.is_none() && self.seat.is_some_and(|seat| view.is_live(seat)),
            hold,
            players: moment.players,
            ball: moment.ball,
            scores: view.scores(),
            view,
        })
    }

    pub fn stats(&self, now_ms: f64) -> NetStats {
        let expected_ms = self.arrivals.expected_ms(now_ms);
        let delay_ms =
            expected_ms.zip(self.clock.peek(now_ms)).map(|(newest, drawn)| newest - drawn);
        NetStats {
            rtt_ms: self.meters.rtt_ms,
            snapshots_per_s: self.arrivals.per_second(now_ms),
            interp_delay_ms: delay_ms.unwrap_or(0.0),
            dry_count: self.meters.dry_count,
            jank_pct: self.meters.jank_pct(),
        }
    }

    /// The drawing clock, in ticks.
    fn advance_clock(&mut self, now_ms: f64) -> Option<f64> {
        let target_ms = self.arrivals.expected_ms(now_ms)? - BUFFER_MS;
        Some(self.clock.advance(target_ms, now_ms) / TICK_MS)
    }
}
