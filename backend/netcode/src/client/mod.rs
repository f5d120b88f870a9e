//! The client's end: snapshots and controls in, packets and pictures out.
//!
//! There are two clocks. The buffer clock runs a little behind the snapshots. The play clock is the
//! one on screen, and each tick of it gets one input. It follows the buffer clock, or with
//! prediction runs ahead of the server. So a flag only ever moves a clock's target, and flipping
//! one makes no jump.

mod adaptive_buffer;
mod arrivals;
mod ball_snap;
mod clock_sync;
mod corrections;
mod draw_clock;
mod guess;
mod lead;
mod meters;
mod sampler;
mod screen;
mod smoothing;
pub(crate) mod timeline;

use kickabout_game::any::{Realtime, View};
use kickabout_game::{InputBits, Seat, TICK_MS};

use self::adaptive_buffer::AdaptiveInterpBuffer;
use self::arrivals::Arrivals;
use self::clock_sync::ClockSyncEstimator;
use self::draw_clock::DrawClock;
use self::lead::Lead;
use self::meters::{DrawnFrame, Meters};
use self::sampler::Sampler;
use self::screen::{Composed, Screen, Sources};
pub use self::smoothing::Smoothing;
use self::timeline::{Snapshot, Timeline};
use crate::wire::input::InputPacket;
use crate::wire::snapshot::Decoder;
use crate::{Flags, Frame, NetStats, Picture, PlayReport};

const FIXED_BUFFER_MS: f64 = 100.0;

pub struct Client {
    game: &'static Realtime,
    seat: Option<Seat>,
    flags: Flags,
    decoder: Decoder,
    timeline: Timeline,
    arrivals: Arrivals,
    clock_sync: ClockSyncEstimator,
    buffer: AdaptiveInterpBuffer,
    lead: Lead,
    buffer_clock: DrawClock,
    play_clock: DrawClock,
    /// The play clock is ahead of the snapshots on purpose, or still on its way back.
    predicting: bool,
    sampler: Sampler,
    screen: Screen,
    meters: Meters,
    /// The sequence number of the last input whose effect has been drawn.
    shown_input: u16,
}

impl Client {
    /// `seat` is `None` for a spectator.
    pub fn new(game: &'static Realtime, seat: Option<Seat>, flags: Flags) -> Self {
        Client {
            game,
            seat,
            flags,
            decoder: Decoder::default(),
            timeline: Timeline::default(),
            arrivals: Arrivals::default(),
            clock_sync: ClockSyncEstimator::default(),
            buffer: AdaptiveInterpBuffer::new(FIXED_BUFFER_MS),
            lead: Lead::default(),
            buffer_clock: DrawClock::default(),
            play_clock: DrawClock::default(),
            predicting: false,
            sampler: Sampler::new(game.input),
            screen: Screen::default(),
            meters: Meters::default(),
            shown_input: 0,
        }
    }

    pub fn set_flags(&mut self, flags: Flags) {
        self.flags = flags;
    }

    pub fn set_smoothing(&mut self, smoothing: Smoothing) {
        if std::mem::replace(&mut self.screen.smoothing, smoothing) != smoothing {
            self.meters.forget_movement();
        }
    }

    pub fn set_input(&mut self, input: InputBits) {
        self.sampler.set_input(input & self.game.input.mask());
    }

    /// Takes the content of a `GAME_STATE` bin, and gives its tick unless it was of no use.
    /// Every component listens whether or not its flag is on, and so is ready when it is flipped.
    pub fn receive(&mut self, payload: &[u8], now_ms: f64) -> Option<u64> {
        let decoded = self.decoder.decode(payload, now_ms)?;
        let frame = Frame::unpack(&decoded.frame, self.game.unpack)?;
        let (tick, receipt) = (decoded.tick, decoded.receipt);
        self.meters.down.record(payload.len(), now_ms);
        self.arrivals.record(tick, frame.interval, now_ms);
        self.clock_sync.slew();
        let previous = self.timeline.newest();
        if previous.is_none_or(|previous| previous.tick < tick) {
            if let Some((input, sent_ms)) = self.sampler.acknowledge(receipt.applied) {
                self.lead.record(input.tick as f64 * TICK_MS - receipt.early_ms, sent_ms);
            }
            if let Some((previous, offset_ms)) = previous.zip(self.expected_offset_ms()) {
                self.buffer.record((previous.tick, tick), &self.arrivals, offset_ms, now_ms);
            }
        }
        self.timeline.insert(Snapshot { tick, applied: receipt.applied, frame });
        Some(tick)
    }

    pub fn pong(&mut self, sent_ms: f64, server_ms: f64, now_ms: f64) {
        self.meters.rtt_ms = now_ms - sent_ms;
        self.clock_sync.record(sent_ms, server_ms, now_ms);
    }

    /// The content of an `INPUT` bin, about once a tick however often this is called.
    pub fn poll_input(&mut self, now_ms: f64) -> Option<Vec<u8>> {
        let (_, play_tick) = self.advance_clocks(now_ms)?;
        self.sampler.sample(play_tick as u64);
        let mut inputs = self.sampler.take_unsent(now_ms)?;
        if self.seat.is_none() {
            inputs.clear();
        }
        let ack = self.decoder.newest().map(|tick| tick as u16);
        let payload =
            InputPacket { ack, predicted: self.predicting, inputs }.encode(self.game.input);
        self.meters.up.record(payload.len(), now_ms);
        Some(payload)
    }

    pub fn draw(&mut self, now_ms: f64) -> Option<Picture<View>> {
        let (buffer_tick, play_tick) = self.advance_clocks(now_ms)?;
        if self.predicting {
            // The frame lies partly in the next tick, so that tick's input is fixed now.
            self.sampler.sample(play_tick as u64 + 1);
        }
        let sources = Sources {
            timeline: &self.timeline,
            sampler: &self.sampler,
            seat: self.seat,
            buffer_tick,
            play_tick,
            predicting: self.predicting,
            ball_snap: self.flags.ball_snap,
        };
        let Composed { picture, watched, shown_input, moving_input } =
            self.screen.compose(&sources, now_ms)?;
        self.shown_input = shown_input;
        let frame = DrawnFrame {
            is_dry: buffer_tick > self.timeline.newest()?.tick as f64,
            correction_px: picture.correction_px,
            input_age_ms: moving_input.and_then(|input| self.sampler.age_ms(input, now_ms)),
        };
        self.meters.record_frame(frame, now_ms);
        self.meters.record_movement(watched.0, watched.1);
        Some(picture)
    }

    /// The view that the server sent for `tick`, while it is among the last second's.
    pub fn view_at(&self, tick: u64) -> Option<&View> {
        self.timeline.snapshot(tick).map(|snapshot| &snapshot.frame.view)
    }

    /// The inputs, a tick each, that were sampled but whose effect is not in the last picture's view.
    pub fn inputs_in_flight(&self) -> Vec<InputBits> {
        self.sampler.after(self.shown_input).map(|input| input.bits).collect()
    }

    pub fn stats(&self, now_ms: f64) -> NetStats {
        NetStats {
            jitter_ms: self.arrivals.jitter_ms(),
            loss_pct: self.arrivals.loss_pct(),
            interp_delay_ms: self.interp_delay_ms().unwrap_or(0.0),
            ..self.meters.stats(now_ms)
        }
    }

    pub fn take_report(&mut self, now_ms: f64) -> Option<PlayReport> {
        let interp_delay_ms = self.interp_delay_ms()?;
        Some(PlayReport { interp_delay_ms, ..self.meters.take_report(now_ms)? })
    }

    fn interp_delay_ms(&self) -> Option<f64> {
        Some((self.arrivals.offsets()?.quickest_ms - self.buffer_clock.offset_ms()?).max(0.0))
    }

    /// Added to the local time, gives the time of the newest snapshot that can be expected.
    fn expected_offset_ms(&self) -> Option<f64> {
        let arrivals = self.arrivals.offsets()?;
        let synced_ms = self.clock_sync.offset_ms().filter(|_| self.flags.clock_sync);
        // The snapshots themselves bound it, in case the PINGs were unlucky or the path changed.
        Some(
            synced_ms
                .map_or(arrivals.mean_ms, |ms| ms.max(arrivals.mean_ms).min(arrivals.quickest_ms)),
        )
    }

    /// The buffer clock and the play clock, in ticks.
    fn advance_clocks(&mut self, now_ms: f64) -> Option<(f64, f64)> {
        let fixed_ms = FIXED_BUFFER_MS + self.arrivals.interval_ms() - TICK_MS;
        let buffer_ms = if self.flags.adaptive_buffer { self.buffer.delay_ms() } else { fixed_ms };
        let buffer_offset_ms = self.expected_offset_ms()? - buffer_ms;
        let wants_lead = self.flags.prediction && self.seat.is_some();
        let play_offset_ms =
            self.lead.offset_ms().filter(|_| wants_lead).unwrap_or(buffer_offset_ms);
        let buffer_tick = self.buffer_clock.advance(buffer_offset_ms, now_ms) / TICK_MS;
        let play_tick = self.play_clock.advance(play_offset_ms, now_ms) / TICK_MS;
        let ahead = play_tick > (self.timeline.newest()?.tick as f64).max(buffer_tick + 1.0);
        self.predicting = ahead && (wants_lead || self.predicting);
        Some((buffer_tick, play_tick))
    }
}
