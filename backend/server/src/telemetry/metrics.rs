//! Every Prometheus metric. Each exists from start-up, so that an alert never lacks its series.

use std::sync::LazyLock;
use std::time::Duration;

use kickabout_games::{Game, Reason};
use metrics::{Counter, Gauge, Histogram, counter, gauge, histogram};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};

use super::{COMMIT, VERSION, process};
use crate::limits::{Fixed, Limit};

/// In seconds. One of them is the length of a tick.
const BUCKETS: [f64; 15] =
    [1e-4, 2.5e-4, 5e-4, 1e-3, 2e-3, 4e-3, 8e-3, 0.0167, 0.03, 0.06, 0.1, 0.15, 0.25, 0.5, 2.0];
const UPKEEP_EVERY: Duration = Duration::from_secs(5);

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::register);

#[derive(Clone, Copy, Default)]
pub struct ByTransport<T> {
    pub udp: T,
    pub websocket: T,
}

/// The gauges, which are counted only when someone asks for them.
#[derive(Default)]
pub struct Census {
    pub lobbies: usize,
    pub matches: usize,
    pub connections: usize,
    pub players: ByTransport<usize>,
    pub inbox: usize,
    /// The longest of them.
    pub outbox: usize,
    pub store: usize,
    pub searches: usize,
    pub database_stalled: bool,
    /// Of the busiest shard.
    pub load_percent: u8,
    pub panics: u64,
}

impl Census {
    /// Adds one shard's count. All of them see the same store and searches.
    pub fn include(&mut self, shard: &Census) {
        self.lobbies += shard.lobbies;
        self.matches += shard.matches;
        self.connections += shard.connections;
        self.players.udp += shard.players.udp;
        self.players.websocket += shard.players.websocket;
        self.inbox += shard.inbox;
        self.panics += shard.panics;
        self.outbox = self.outbox.max(shard.outbox);
        self.load_percent = self.load_percent.max(shard.load_percent);
        (self.store, self.searches) = (shard.store, shard.searches);
        self.database_stalled = shard.database_stalled;
    }
}

pub struct Metrics {
    pub tick: Histogram,
    pub tick_overruns: Counter,
    pub round_trip: ByTransport<Histogram>,
    pub fallbacks: Counter,
    pub channels_opened: Counter,
    pub channels_failed: Counter,
    pub database_errors: Counter,
    pub database_write: Histogram,
    pub pods: Gauge,
    pub deposals: Counter,
    exporter: PrometheusHandle,
}

impl Metrics {
    fn register() -> Metrics {
        // Sound: the buckets are not empty, and nothing else installs a recorder.
        let exporter = PrometheusBuilder::new()
            .set_buckets(&BUCKETS)
            .and_then(PrometheusBuilder::install_recorder)
            .expect("the recorder installs");
        gauge!("kickabout_build_info", "version" => VERSION, "commit" => COMMIT).set(1);
        let round_trip = |name| histogram!("kickabout_round_trip_seconds", "transport" => name);
        let metrics = Metrics {
            tick: histogram!("kickabout_tick_seconds"),
            tick_overruns: counter!("kickabout_tick_overruns_total"),
            round_trip: ByTransport { udp: round_trip("udp"), websocket: round_trip("websocket") },
            fallbacks: counter!("kickabout_fallbacks_total"),
            channels_opened: counter!("kickabout_channels_total", "outcome" => "opened"),
            channels_failed: counter!("kickabout_channels_total", "outcome" => "failed"),
            database_errors: counter!("kickabout_database_errors_total"),
            database_write: histogram!("kickabout_database_write_seconds"),
            pods: gauge!("kickabout_pods"),
            deposals: counter!("kickabout_deposals_total"),
            exporter,
        };
        metrics.pods.set(1);
        for &game in Game::ALL {
            Reason::ALL.into_iter().for_each(|reason| metrics.matches(game, reason).increment(0));
        }
        for limit in Limit::ALL.map(Limit::name).into_iter().chain(Fixed::NAMES) {
            metrics.refusals(limit).increment(0);
        }
        metrics
    }

    pub fn refusals(&self, limit: &'static str) -> Counter {
        counter!("kickabout_refusals_total", "limit" => limit)
    }

    pub fn matches(&self, game: Game, reason: Reason) -> Counter {
        counter!("kickabout_matches_total", "game" => game.id(), "reason" => reason.as_str())
    }

    /// Histograms keep every sample until this runs, whether or not anyone scrapes.
    pub async fn keep_bounded(&self) {
        loop {
            tokio::time::sleep(UPKEEP_EVERY).await;
            self.exporter.run_upkeep();
        }
    }

    pub fn render(&self, census: &Census) -> String {
        let set = |name: &'static str, label: &'static str, value: &'static str, count: usize| {
            gauge!(name, label => value).set(count as f64);
        };
        set("kickabout_rooms", "phase", "lobby", census.lobbies);
        set("kickabout_rooms", "phase", "playing", census.matches);
        set("kickabout_players", "transport", "udp", census.players.udp);
        set("kickabout_players", "transport", "websocket", census.players.websocket);
        set("kickabout_queue_depth", "queue", "inbox", census.inbox);
        set("kickabout_queue_depth", "queue", "outbox", census.outbox);
        set("kickabout_queue_depth", "queue", "store", census.store);
        set("kickabout_queue_depth", "queue", "searches", census.searches);
        gauge!("kickabout_connections").set(census.connections as f64);
        gauge!("kickabout_database_stalled").set(u8::from(census.database_stalled));
        gauge!("kickabout_load_ratio").set(f64::from(census.load_percent) / 100.0);
        counter!("kickabout_panics_total").absolute(census.panics);
        process::measure();
        self.exporter.render() + &process::cpu_lines().unwrap_or_default()
    }
}
