//! What the transports tell an operator.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use metrics::{Counter, Histogram, counter, histogram};

/// Its series exist from its first use, which must follow the recorder's installation.
pub static METERS: LazyLock<Meters> = LazyLock::new(|| Meters {
    udp_round_trip: histogram!("kickabout_round_trip_seconds", "transport" => "udp"),
    websocket_round_trip: histogram!("kickabout_round_trip_seconds", "transport" => "websocket"),
    fallbacks: counter!("kickabout_fallbacks_total"),
    channels_opened: counter!("kickabout_channels_total", "outcome" => "opened"),
    channels_failed: counter!("kickabout_channels_total", "outcome" => "failed"),
    sessions_opened: counter!("kickabout_webtransport_total", "outcome" => "opened"),
    sessions_retried: counter!("kickabout_webtransport_total", "outcome" => "retried"),
    sessions_refused: counter!("kickabout_webtransport_total", "outcome" => "refused"),
    tickets_unused: counter!("kickabout_webtransport_total", "outcome" => "unused"),
});

pub struct Meters {
    pub(crate) udp_round_trip: Histogram,
    pub(crate) websocket_round_trip: Histogram,
    pub(crate) fallbacks: Counter,
    pub(crate) channels_opened: Counter,
    pub(crate) channels_failed: Counter,
    pub(crate) sessions_opened: Counter,
    pub(crate) sessions_retried: Counter,
    pub(crate) sessions_refused: Counter,
    pub(crate) tickets_unused: Counter,
}

/// What the limit of this name has refused.
pub fn refusals(limit: &'static str) -> Counter {
    counter!("kickabout_refusals_total", "limit" => limit)
}

/// Keeps a line that any client can cause from filling the log.
pub struct Seldom {
    interval: Duration,
    last: Mutex<Option<Instant>>,
}

impl Seldom {
    pub const fn every_minutes(minutes: u64) -> Seldom {
        Seldom { interval: Duration::from_secs(minutes * 60), last: Mutex::new(None) }
    }

    pub fn is_due(&self) -> bool {
        let mut last = self.last.lock().unwrap_or_else(PoisonError::into_inner);
        let due = last.is_none_or(|at| at.elapsed() >= self.interval);
        if due {
            *last = Some(Instant::now());
        }
        due
    }
}
