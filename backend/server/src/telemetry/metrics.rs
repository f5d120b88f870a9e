//! Every Prometheus metric. Each exists from start-up, so that an alert never lacks its series.

use std::sync::LazyLock;
use std::time::Duration;

use kickabout_core::limits::{Fixed, Limit};
use kickabout_core::shard::Census;
use kickabout_game::Reason;
use kickabout_store::Lag;
use kickabout_transport::meters::{METERS, refusals};
use metrics::{Counter, Gauge, Histogram, counter, gauge, histogram};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};

use super::process;
use crate::Product;

/// In seconds. One of them is the length of a tick.
const BUCKETS: [f64; 15] =
    [1e-4, 2.5e-4, 5e-4, 1e-3, 2e-3, 4e-3, 8e-3, 0.0167, 0.03, 0.06, 0.1, 0.15, 0.25, 0.5, 2.0];
const UPKEEP_EVERY: Duration = Duration::from_secs(5);

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::register);

/// One runner's figures, which are counted only when someone asks for them.
pub struct Gauges {
    pub census: Census,
    /// Of the census's viewers.
    pub on_udp: usize,
    /// Of those.
    pub on_webtransport: usize,
    pub inbox: usize,
    /// The longest of them.
    pub outbox: usize,
    /// All runners share the store and the searches.
    pub store: usize,
    pub searches: usize,
    pub database_stalled: bool,
}

pub struct Metrics {
    pub tick: Histogram,
    pub tick_overruns: Counter,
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
        Metrics {
            tick: histogram!("kickabout_tick_seconds"),
            tick_overruns: counter!("kickabout_tick_overruns_total"),
            pods: gauge!("kickabout_pods"),
            deposals: counter!("kickabout_deposals_total"),
            exporter,
        }
    }

    /// Call before anything is measured.
    pub fn start(&self, Product { games, version, commit, .. }: &Product) {
        gauge!("kickabout_build_info", "version" => *version, "commit" => *commit).set(1);
        super::help::describe();
        self.pods.set(1);
        LazyLock::force(&METERS);
        kickabout_store::register_metrics();
        for game in games.iter() {
            Reason::ALL.into_iter().for_each(|reason| self.matches(game.id(), reason).increment(0));
        }
        ["delivered", "failed", "dropped"]
            .into_iter()
            .for_each(|it| self.webhooks(it).increment(0));
        for limit in Limit::ALL.map(Limit::name).into_iter().chain(Fixed::NAMES) {
            refusals(limit).increment(0);
        }
    }

    pub fn matches(&self, game: &'static str, reason: Reason) -> Counter {
        counter!("kickabout_matches_total", "game" => game, "reason" => reason.as_str())
    }

    pub fn webhooks(&self, outcome: &'static str) -> Counter {
        counter!("kickabout_webhooks_total", "outcome" => outcome)
    }

    /// Histograms keep every sample until this runs, whether or not anyone scrapes.
    pub async fn keep_bounded(&self) {
        loop {
            tokio::time::sleep(UPKEEP_EVERY).await;
            self.exporter.run_upkeep();
        }
    }

    pub fn render(&self, runners: &[Gauges], lag: Lag) -> String {
        let set = |name: &'static str, label: &'static str, value: &'static str, count: usize| {
            gauge!(name, label => value).set(count as f64);
        };
        let sum = |count: fn(&Gauges) -> usize| runners.iter().map(count).sum();
        let most = |count: fn(&Gauges) -> usize| runners.iter().map(count).max().unwrap_or(0);
        set("kickabout_rooms", "phase", "lobby", sum(|it| it.census.lobbies));
        set("kickabout_rooms", "phase", "playing", sum(|it| it.census.matches));
        set("kickabout_players", "transport", "udp", sum(|it| it.on_udp));
        set(
            "kickabout_players",
            "transport",
            "websocket",
            sum(|it| it.census.viewers.len() - it.on_udp),
        );
        set("kickabout_queue_depth", "queue", "inbox", sum(|it| it.inbox));
        set("kickabout_queue_depth", "queue", "outbox", most(|it| it.outbox));
        set("kickabout_queue_depth", "queue", "store", most(|it| it.store));
        set("kickabout_queue_depth", "queue", "searches", most(|it| it.searches));
        set("kickabout_backlog_size", "kind", "results", lag.results);
        set("kickabout_backlog_size", "kind", "rooms", lag.rooms);
        gauge!("kickabout_backlog_age_seconds").set(lag.age);
        gauge!("kickabout_webtransport_players").set(sum(|it| it.on_webtransport) as f64);
        gauge!("kickabout_connections").set(sum(|it| it.census.connections) as f64);
        gauge!("kickabout_database_stalled").set(most(|it| it.database_stalled.into()) as f64);
        gauge!("kickabout_load_ratio").set(most(|it| it.census.load_percent.into()) as f64 / 100.0);
        counter!("kickabout_panics_total").absolute(sum(|it| it.census.panics as usize) as u64);
        process::measure();
        self.exporter.render() + &process::cpu_lines().unwrap_or_default()
    }
}
