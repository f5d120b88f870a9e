//! One choice of settings: a server's encoder, a link both ways, and a client that draws.

use kickabout_game::{Point, Rng, TICK_MS, TICKS_PER_SECOND};

use super::crowd::{Crowd, CrowdView};
use super::figures::Tally;
use super::{LabMode, LabSettings, STEP_MS, STEPS_PER_TICK};
use crate::client::arrivals::Arrivals;
use crate::client::draw_clock::DrawClock;
use crate::client::timeline::{Snapshot, Timeline};
use crate::wire::snapshot::{Decoder, Encoder, Receipt};
use crate::{Frame, SimulatedPath};

/// How far interpolation guesses once it has run dry, as in the games.
const DRY_REACH_TICKS: f64 = 6.0;
/// Enough to cover one lost snapshot at the lowest rate.
const EXTRAPOLATION_REACH_TICKS: f64 = 24.0;

pub struct Trial {
    pub settings: LabSettings,
    pub tally: Tally,
    encoder: Encoder,
    snapshots: SimulatedPath<Vec<u8>>,
    acks: SimulatedPath<Option<u16>>,
    decoder: Decoder,
    timeline: Timeline,
    arrivals: Arrivals,
    clock: DrawClock,
    clock_tick: f64,
    dry: bool,
}

impl Trial {
    pub fn new(settings: LabSettings, rng: &mut Rng) -> Trial {
        let link = settings.link.model();
        Trial {
            settings,
            tally: Tally::default(),
            encoder: Encoder::default(),
            snapshots: SimulatedPath::new(link, rng.below(u32::MAX).into()),
            acks: SimulatedPath::new(link, rng.below(u32::MAX).into()),
            decoder: Decoder::default(),
            timeline: Timeline::default(),
            arrivals: Arrivals::default(),
            clock: DrawClock::default(),
            clock_tick: 0.0,
            dry: false,
        }
    }

    /// `crowd` is the state at the tick that `step` lies in.
    pub fn step(&mut self, step: u64, crowd: &Crowd) {
        let now_ms = step as f64 * STEP_MS;
        let on_tick = step.is_multiple_of(STEPS_PER_TICK);
        if on_tick {
            self.serve(step / STEPS_PER_TICK, crowd, now_ms);
        }
        self.advance_clock(now_ms);
        while let Some((payload, at_ms)) = self.snapshots.receive(now_ms) {
            self.receive(&payload, at_ms);
        }
        self.watch_for_dry_spell();
        if on_tick {
            self.acks.send(self.decoder.newest().map(|tick| tick as u16), now_ms);
            self.tally.record_tick(&self.drawn(), &crowd.positions(0.0));
        }
    }

    /// Empty until a snapshot has come.
    pub fn drawn(&self) -> Vec<Point> {
        let moment = self.timeline.newest().and_then(|newest| {
            let newest = newest.tick as f64;
            let tick = match self.settings.mode {
                LabMode::Newest => newest,
                LabMode::Interpolation => self.clock_tick.min(newest + DRY_REACH_TICKS),
                LabMode::Extrapolation => self.clock_tick.min(newest + EXTRAPOLATION_REACH_TICKS),
            };
            self.timeline.at(tick, |_| None)
        });
        moment.into_iter().flat_map(|moment| moment.players).flatten().collect()
    }

    fn serve(&mut self, tick: u64, crowd: &Crowd, now_ms: f64) {
        while let Some((ack, _)) = self.acks.receive(now_ms) {
            self.encoder.acknowledge(ack);
        }
        let interval = TICKS_PER_SECOND as u8 / self.settings.rate;
        if !tick.is_multiple_of(interval.into()) {
            return;
        }
        let frame = Frame { hold: None, interval, flight: 0, view: crowd.view() };
        let (mut floats, mut quantised) = (Vec::new(), Vec::new());
        crowd.pack_floats(&mut floats);
        frame.view.pack(&mut quantised);
        let changes = self.encoder.encode(tick, frame.pack(), Receipt::default());
        self.tally.record_packet([&floats, &quantised, &changes]);
        self.snapshots.send(changes, now_ms);
    }

    fn receive(&mut self, payload: &[u8], at_ms: f64) -> Option<()> {
        let decoded = self.decoder.decode(payload, at_ms)?;
        let frame = Frame::unpack(&decoded.frame, CrowdView::unpack)?;
        self.arrivals.record(decoded.tick, frame.interval, at_ms);
        let before = self.drawn();
        self.timeline.insert(Snapshot { tick: decoded.tick, applied: 0, frame });
        self.tally.record_arrival(&before, &self.drawn());
        Some(())
    }

    fn advance_clock(&mut self, now_ms: f64) {
        let Some(offsets) = self.arrivals.offsets() else { return };
        let delay_ms = match self.settings.mode {
            LabMode::Interpolation => self.settings.delay_ms.into(),
            LabMode::Newest | LabMode::Extrapolation => 0.0,
        };
        self.clock_tick = self.clock.advance(offsets.quickest_ms - delay_ms, now_ms) / TICK_MS;
    }

    fn watch_for_dry_spell(&mut self) {
        let Some(newest) = self.timeline.newest() else { return };
        let ahead_ticks = self.clock_tick - newest.tick as f64;
        let dry = match self.settings.mode {
            LabMode::Newest => false,
            LabMode::Interpolation => ahead_ticks > 0.0,
            LabMode::Extrapolation => ahead_ticks > EXTRAPOLATION_REACH_TICKS,
        };
        if dry && !self.dry {
            self.tally.record_dry_spell();
        }
        self.dry = dry;
    }
}
