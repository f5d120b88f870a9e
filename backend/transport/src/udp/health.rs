//! Decides whether a peer can be trusted with snapshots.
//!
//! The evidence is the count of unacknowledged bytes, from which follows how long the oldest
//! unanswered write has waited. That one figure shows silence, a blackout in either direction and
//! congestion; it needs no traffic from the client, and an idle channel cannot look bad by it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// Assumed until one is measured. A slower path gets no more allowance than this.
const SLOWEST_ROUND_TRIP: Duration = Duration::from_millis(400);
/// A receiver may hold an acknowledgement for 200 ms; the rest is for jitter.
const ACK_ALLOWANCE: Duration = Duration::from_millis(300);
const MAX_PATIENCE: Duration = Duration::from_millis(750);
/// Unacknowledged bytes, beyond those of the last round trip, that mean congestion.
const MAX_BACKLOG_BYTES: usize = 1500;
const PROBE_INTERVAL: Duration = Duration::from_millis(200);
/// How long probes must be answered before trust returns. Each relapse doubles it.
const MIN_PROBATION: Duration = Duration::from_secs(1);
const MAX_PROBATION: Duration = Duration::from_secs(8);
/// Doubt that comes this soon after trust returned is a relapse.
const RELAPSE_WINDOW: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// The channel alone carries the snapshot.
    Carry,
    /// The WebSocket carries it, and a copy tests the channel.
    Probe,
    /// The WebSocket alone carries it.
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trust {
    /// The client's end may not be open until it has spoken.
    Unheard,
    Trusted,
    Doubted {
        answering_since: Option<Instant>,
    },
}

pub(super) struct Health {
    /// A write within it leaves at once. One beyond it may wait in a queue, and arrive stale.
    sure_window_bytes: usize,
    trust: Trust,
    /// The time and size of each unanswered write, oldest first. Doubt stops it growing.
    unanswered: VecDeque<(Instant, usize)>,
    unanswered_bytes: usize,
    round_trip: Duration,
    snapshot_interval: Duration,
    last_snapshot: Option<Instant>,
    last_probe: Option<Instant>,
    last_recovery: Option<Instant>,
    probation: Duration,
}

impl Health {
    pub fn new(sure_window_bytes: usize) -> Health {
        Health {
            sure_window_bytes,
            trust: Trust::Unheard,
            unanswered: VecDeque::new(),
            unanswered_bytes: 0,
            round_trip: SLOWEST_ROUND_TRIP,
            snapshot_interval: Duration::ZERO,
            last_snapshot: None,
            last_probe: None,
            last_recovery: None,
            probation: MIN_PROBATION,
        }
    }

    pub fn client_spoke(&mut self) {
        if self.trust == Trust::Unheard {
            self.trust = Trust::Trusted;
        }
    }

    pub fn is_trusted(&self) -> bool {
        self.trust == Trust::Trusted
    }

    pub fn wrote(&mut self, bytes: usize, now: Instant) {
        self.unanswered.push_back((now, bytes));
        self.unanswered_bytes += bytes;
    }

    pub fn bytes_written_after(&self, time: Instant) -> usize {
        self.unanswered.iter().rev().take_while(|write| write.0 > time).map(|write| write.1).sum()
    }

    /// Takes the count of unacknowledged bytes, after a datagram has come in. Gives the round
    /// trip of the newest write that this answers.
    pub fn observe(&mut self, buffered: usize, now: Instant) -> Option<Duration> {
        let mut newest_answered = None;
        while let Some(&(written, bytes)) = self.unanswered.front()
            && self.unanswered_bytes - bytes >= buffered
        {
            self.unanswered.pop_front();
            self.unanswered_bytes -= bytes;
            newest_answered = Some(written);
        }
        let sample = now.duration_since(newest_answered?);
        self.round_trip = (self.round_trip * 7 + sample.min(SLOWEST_ROUND_TRIP)) / 8;
        if let Trust::Doubted { answering_since } = &mut self.trust {
            answering_since.get_or_insert(now);
        }
        Some(sample)
    }

    /// Whether the oldest write has waited too long, or too much waits behind it.
    pub fn is_stalled(&self, now: Instant) -> bool {
        let Some(&(oldest, _)) = self.unanswered.front() else { return false };
        // A lost snapshot or acknowledgement is made good by later ones, so slow rates need longer.
        let patience = self.round_trip + ACK_ALLOWANCE + self.snapshot_interval * 3;
        let overdue = |(written, _): &&(Instant, usize)| now - *written > self.round_trip;
        let backlog: usize = self.unanswered.iter().take_while(overdue).map(|write| write.1).sum();
        now - oldest > patience.min(MAX_PATIENCE) || backlog > MAX_BACKLOG_BYTES
    }

    /// Whether a reply of this size should be written.
    pub fn admits_reply(&self, bytes: usize, now: Instant) -> bool {
        match self.trust {
            Trust::Unheard => false,
            Trust::Trusted if !self.is_stalled(now) => true,
            _ => self.leaves_at_once(bytes),
        }
    }

    /// Says what to do with the next snapshot.
    pub fn judge(&mut self, bytes: usize, now: Instant) -> Verdict {
        if let Some(last) = self.last_snapshot.replace(now) {
            self.snapshot_interval = now - last;
        }
        self.review(now);
        let probe_due = self.last_probe.is_none_or(|last| now - last >= PROBE_INTERVAL);
        match self.trust {
            Trust::Trusted => Verdict::Carry,
            Trust::Doubted { .. } if probe_due && self.leaves_at_once(bytes) => {
                self.last_probe = Some(now);
                Verdict::Probe
            }
            _ => Verdict::Skip,
        }
    }

    fn review(&mut self, now: Instant) {
        match (self.trust, self.is_stalled(now)) {
            (Trust::Trusted, true) => {
                let relapse = self.last_recovery.is_some_and(|at| now - at < RELAPSE_WINDOW);
                let longer = (self.probation * 2).min(MAX_PROBATION);
                self.probation = if relapse { longer } else { MIN_PROBATION };
                self.trust = Trust::Doubted { answering_since: None };
            }
            (Trust::Doubted { .. }, true) => self.trust = Trust::Doubted { answering_since: None },
            (Trust::Doubted { answering_since: Some(since) }, false)
                if now - since >= self.probation =>
            {
                self.trust = Trust::Trusted;
                self.last_recovery = Some(now);
            }
            _ => {}
        }
    }

    fn leaves_at_once(&self, bytes: usize) -> bool {
        self.unanswered.is_empty() || self.unanswered_bytes + bytes <= self.sure_window_bytes
    }
}

#[cfg(test)]
mod tests;
