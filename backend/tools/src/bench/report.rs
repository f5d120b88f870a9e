//! The figures of a run, as JSON or as a table.

use kickabout_game::TICK_MS;
use serde::Serialize;

use super::args::{BenchArgs, TransportChoice, Workload};
use super::tally::Measured;

/// Past either, the generator's own queue shows in the figures.
const MAX_BUSY_PCT: f64 = 85.0;
const MAX_LATENESS_MS: f64 = TICK_MS / 2.0;

/// Rates are means for one player, but for `delivered_per_s`. A time with no samples is null.
#[derive(Serialize)]
pub struct Report {
    game: &'static str,
    players: u32,
    pub connected: u32,
    transport_udp: u32,
    seconds: f64,
    join_seconds: f64,
    snapshots_per_s: f64,
    snapshots_per_s_min: f64,
    inputs_per_s: f64,
    delivered_per_s: f64,
    matches_ended: u64,
    gap_p50_ms: Option<f64>,
    gap_p99_ms: Option<f64>,
    gap_max_ms: Option<f64>,
    rtt_p50_ms: Option<f64>,
    rtt_p99_ms: Option<f64>,
    rtt_max_ms: Option<f64>,
    input_delay_p50_ms: Option<f64>,
    input_delay_p99_ms: Option<f64>,
    input_delay_max_ms: Option<f64>,
    snapshot_bytes: f64,
    down_bytes_per_s: f64,
    message_bytes_per_s: f64,
    up_bytes_per_s: f64,
    refusals: u64,
    generator_busy_pct: f64,
    generator_late_p99_ms: Option<f64>,
    generator_limited: bool,
    pub warnings: Vec<String>,
    #[serde(skip)]
    workload: Workload,
}

impl Report {
    pub fn new(args: &BenchArgs, measured: Measured) -> Report {
        let Measured { players, tally, seconds, join_seconds, shut_out } = measured;
        let open = || players.iter().filter(|player| player.is_connected);
        let snapshots = || players.iter().map(|player| player.snapshots);
        let per_player = |count: u64| rounded(count as f64 / seconds / players.len() as f64);
        let busy_pct = rounded(tally.busy_ms / seconds / 10.0);
        let late_ms = tally.lateness.percentile_ms(99);
        let mut report = Report {
            game: args.game.name(),
            players: args.players,
            connected: open().count() as u32,
            transport_udp: open().filter(|player| player.is_on_udp).count() as u32,
            seconds: rounded(seconds),
            join_seconds: rounded(join_seconds),
            snapshots_per_s: per_player(snapshots().sum()),
            snapshots_per_s_min: rounded(snapshots().min().unwrap_or(0) as f64 / seconds),
            inputs_per_s: per_player(tally.sent),
            delivered_per_s: rounded(tally.delivered as f64 / seconds),
            matches_ended: tally.matches_ended,
            gap_p50_ms: tally.gaps.percentile_ms(50),
            gap_p99_ms: tally.gaps.percentile_ms(99),
            gap_max_ms: tally.gaps.max_ms(),
            rtt_p50_ms: tally.round_trips.percentile_ms(50),
            rtt_p99_ms: tally.round_trips.percentile_ms(99),
            rtt_max_ms: tally.round_trips.max_ms(),
            input_delay_p50_ms: tally.input_delays.percentile_ms(50),
            input_delay_p99_ms: tally.input_delays.percentile_ms(99),
            input_delay_max_ms: tally.input_delays.max_ms(),
            snapshot_bytes: rounded(
                tally.snapshot_bytes as f64 / snapshots().sum::<u64>().max(1) as f64,
            ),
            down_bytes_per_s: per_player(tally.down_bytes),
            message_bytes_per_s: per_player(tally.message_bytes),
            up_bytes_per_s: per_player(tally.up_bytes),
            refusals: tally.refusals.count,
            generator_busy_pct: busy_pct,
            generator_late_p99_ms: late_ms,
            generator_limited: busy_pct > MAX_BUSY_PCT || late_ms > Some(MAX_LATENESS_MS),
            warnings: Vec::new(),
            workload: args.game,
        };
        let Report { connected, transport_udp, refusals, .. } = report;
        let joined = players.len() as u32;
        let wants_udp = matches!(args.game, Workload::Realtime(_))
            && args.transport != TransportChoice::Websocket;
        let warnings = [
            shut_out.map(|reason| format!("only {joined} of {} could join: {reason}", args.players)),
            (connected < joined).then(|| format!("{} lost their connection", joined - connected)),
            tally.refusals.first.as_ref().map(|first| format!("the server refused {refusals} messages, the first with: {first}")),
            (wants_udp && transport_udp < connected).then(|| {
                format!("{} did not play over UDP; try kickabout doctor", connected - transport_udp)
            }),
            report.generator_limited.then(|| {
                format!(
                    "the load generator is the limit: it was {busy_pct:.0}% busy, and 1% of its sends were {:.1} ms late or more; give it cores of its own, and --threads",
                    late_ms.unwrap_or(0.0)
                )
            }),
        ];
        report.warnings = warnings
            .into_iter()
            .flatten()
            .map(|text| text.replace(char::is_control, " "))
            .collect();
        report
    }

    pub fn table(&self) -> String {
        let Report { game, players, connected, transport_udp, seconds, join_seconds, .. } = self;
        let mut lines = vec![format!(
            "{game}: {connected} of {players} connected, {transport_udp} over UDP; joined in {join_seconds:.1} s, measured for {seconds:.1} s\n"
        )];
        let is_realtime = matches!(self.workload, Workload::Realtime(_));
        let (is_active, is_game) =
            (self.workload != Workload::Idle, self.workload.game().is_some());
        let figures = [
            (is_realtime, "Snapshots a second, each", self.snapshots_per_s),
            (is_realtime, "  the worst player's", self.snapshots_per_s_min),
            (is_active, "Inputs a second, each", self.inputs_per_s),
            (is_active && !is_realtime, "Deliveries a second, in all", self.delivered_per_s),
            (is_realtime, "Bytes a snapshot", self.snapshot_bytes),
            (is_active, "Bytes a second down, each", self.down_bytes_per_s),
            (is_realtime, "Of those, not snapshots", self.message_bytes_per_s),
            (is_active, "Bytes a second up, each", self.up_bytes_per_s),
            (is_game, "Matches ended", self.matches_ended as f64),
            (true, "Load generator busy, %", self.generator_busy_pct),
        ];
        let shown = figures.into_iter().filter(|figure| figure.0);
        lines.extend(
            shown.map(|(_, name, value)| format!("{name:<28}{:>9}", (value * 10.0).round() / 10.0)),
        );

        let times = [
            ("Gap between snapshots", [self.gap_p50_ms, self.gap_p99_ms, self.gap_max_ms]),
            ("Round trip", [self.rtt_p50_ms, self.rtt_p99_ms, self.rtt_max_ms]),
            (
                "Input to its effect",
                [self.input_delay_p50_ms, self.input_delay_p99_ms, self.input_delay_max_ms],
            ),
        ];
        if is_active {
            lines.push(format!("\n{:<28}{:>9}{:>9}{:>9}", "Milliseconds", "p50", "p99", "max"));
        }
        for (name, time) in times {
            if let [Some(p50), Some(p99), Some(max)] = time {
                lines.push(format!("{name:<28}{p50:>9.2}{p99:>9.2}{max:>9.2}"));
            }
        }
        lines.join("\n")
    }
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
