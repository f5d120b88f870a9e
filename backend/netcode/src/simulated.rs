//! A seeded model of a network path, for `netsim` and for a player who wants to feel a worse link.

use std::collections::VecDeque;
use std::ops::Range;

use kickabout_game::Rng;

const MAX_DELAY_MS: f64 = 2000.0;
/// Beyond this, packets are dropped.
const MAX_IN_FLIGHT: usize = 1024;

/// One direction of a link.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LinkModel {
    pub delay_ms: f64,
    /// Up to this much is added to each packet, evenly.
    pub jitter_ms: f64,
    pub loss_pct: f64,
    /// Adds an outage of 50 to 150 ms about every 5 s, and a 200 ms spike about every 10 s.
    pub bursty: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a link is one of {}, or DELAY_MS,JITTER_MS,LOSS_PERCENT with times of 0 to {MAX_DELAY_MS} and a loss of 0 to 100",
    LinkModel::NAMED.map(|(name, _)| name).join(", ")
)]
pub struct BadLink;

const fn link(delay_ms: f64, jitter_ms: f64, loss_pct: f64) -> LinkModel {
    LinkModel { delay_ms, jitter_ms, loss_pct, bursty: false }
}

impl LinkModel {
    pub const NAMED: [(&str, LinkModel); 5] = [
        ("lan", link(1.0, 1.0, 0.0)),
        ("home", link(20.0, 8.0, 0.5)),
        ("mobile", link(40.0, 30.0, 2.0)),
        ("poor", link(100.0, 40.0, 5.0)),
        ("bursty", LinkModel { bursty: true, ..link(40.0, 20.0, 1.0) }),
    ];

    pub fn steady(delay_ms: f64, jitter_ms: f64, loss_pct: f64) -> Result<LinkModel, BadLink> {
        let times_fit = [delay_ms, jitter_ms].iter().all(|ms| (0.0..=MAX_DELAY_MS).contains(ms));
        let fits = times_fit && (0.0..=100.0).contains(&loss_pct);
        fits.then_some(link(delay_ms, jitter_ms, loss_pct)).ok_or(BadLink)
    }
}

impl std::str::FromStr for LinkModel {
    type Err = BadLink;

    fn from_str(text: &str) -> Result<LinkModel, BadLink> {
        let named = Self::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        if let Some(&(_, model)) = named {
            return Ok(model);
        }
        match text.split(',').map(|part| part.trim().parse()).collect::<Vec<_>>()[..] {
            [Ok(delay_ms), Ok(jitter_ms), Ok(loss_pct)] => {
                Self::steady(delay_ms, jitter_ms, loss_pct)
            }
            _ => Err(BadLink),
        }
    }
}

pub struct SimulatedPath<Packet> {
    pub model: LinkModel,
    rng: Rng,
    /// The current or next time in which packets are lost.
    outage_ms: Range<f64>,
    /// The current or next time in which packets are held, to arrive together after it.
    spike_ms: Range<f64>,
    /// By time of arrival.
    in_flight: VecDeque<(Packet, f64)>,
}

impl<Packet> SimulatedPath<Packet> {
    pub fn new(model: LinkModel, seed: u64) -> Self {
        let rng = Rng::from_number(seed);
        SimulatedPath {
            model,
            rng,
            outage_ms: 0.0..0.0,
            spike_ms: 0.0..0.0,
            in_flight: VecDeque::new(),
        }
    }

    pub fn send(&mut self, packet: Packet, now_ms: f64) {
        if let Some(delay_ms) =
            self.delay_ms(now_ms).filter(|_| self.in_flight.len() < MAX_IN_FLIGHT)
        {
            let place = self.in_flight.partition_point(|&(_, at_ms)| at_ms <= now_ms + delay_ms);
            self.in_flight.insert(place, (packet, now_ms + delay_ms));
        }
    }

    /// The next packet that has arrived, and when it did.
    pub fn receive(&mut self, now_ms: f64) -> Option<(Packet, f64)> {
        self.in_flight.pop_front_if(|(_, at_ms)| *at_ms <= now_ms)
    }

    /// How long a packet sent now takes, or `None` if it is lost.
    pub fn delay_ms(&mut self, now_ms: f64) -> Option<f64> {
        let LinkModel { delay_ms, jitter_ms, loss_pct, bursty } = self.model;
        let mut between =
            |least: f64, most: f64| least + f64::from(self.rng.unit()) * (most - least);
        let (delay_ms, lost) = (delay_ms + between(0.0, jitter_ms), between(0.0, 100.0) < loss_pct);
        if bursty && now_ms >= self.outage_ms.end {
            let start_ms = now_ms + between(2500.0, 7500.0);
            self.outage_ms = start_ms..start_ms + between(50.0, 150.0);
        }
        if bursty && now_ms >= self.spike_ms.end {
            let start_ms = now_ms + between(5000.0, 15_000.0);
            self.spike_ms = start_ms..start_ms + 200.0;
        }
        let held_ms =
            if self.spike_ms.contains(&now_ms) { self.spike_ms.end - now_ms } else { 0.0 };
        (!lost && !self.outage_ms.contains(&now_ms)).then_some(held_ms + delay_ms)
    }
}
