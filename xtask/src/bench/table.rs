//! The results as Markdown.

use super::capacity::{self, MAX_GAP_P99_MS, MIN_SNAPSHOTS_PER_S, Search};
use super::cases::*;
use super::runs::Runs;

/// A heading, the figure under it, and its decimals.
type Column = (&'static str, &'static str, usize);

const PLAYERS: Column = ("Players", "connected", 0);
const CORE: Column = ("Core, %", "server_cpu_pct", 0);
const GENERATOR: Column = ("Generator, %", "load_cpu_pct", 0);
const PACKETS: Column = ("Packets", "packets", 2);
const MEMORY: Column = ("KiB a player", "player_kib", 1);
const EMPTY: Column = ("Empty, MiB", "empty_mib", 1);
const COST: Column = ("µs a player-tick", "cpu_us", 1);
const RATE: Column = ("Snapshots a second", "snapshots_per_s", 1);
const GAP: Column = ("Gap p99, ms", "gap_p99_ms", 1);
const DELAY: Column = ("Input delay p50, ms", "input_delay_p50_ms", 1);

pub fn markdown(setting: &str, runs: &Runs, searches: &[Search]) -> String {
    let chat = [
        PLAYERS,
        ("µs a delivered line", "cpu_us", 1),
        ("Lines a second", "delivered_per_s", 0),
        CORE,
    ];
    let join = [
        PLAYERS,
        ("Joined in, s", "join_seconds", 1),
        ("A running match's largest gap, ms", "gap_max_ms", 1),
    ];
    let sections = [
        format!("{setting}\n"),
        goals(runs),
        medians(
            runs,
            "Volleyball",
            Work::Volleyball,
            &[PLAYERS, COST, PACKETS, CORE, GENERATOR, RATE, GAP, DELAY, EMPTY, MEMORY],
        ),
        medians(runs, "Two threads", Work::TwoThreads, &[PLAYERS, COST, CORE, GAP, DELAY]),
        medians(runs, "An arena", Work::Arena, &[PLAYERS, COST, CORE, RATE, GAP, MEMORY]),
        medians(runs, "Chat in rooms of 8", Work::Chat, &chat),
        medians(runs, "Idle connections", Work::Idle, &[PLAYERS, MEMORY]),
        medians(runs, "Joining at once", Work::Join, &join),
        searches.iter().map(probes).collect(),
    ];
    sections.concat()
}

#[derive(Clone, Copy)]
enum Goal {
    AtMost(f64),
    AtLeast(f64),
    Stated,
}

fn goals(runs: &Runs) -> String {
    use Goal::{AtLeast, AtMost, Stated};
    // With two cases, the result is the first's figure over the second's.
    let goals: &[(&str, &str, &[Case], Goal)] = &[
        ("CPU over the data channel / Colyseus's", "cpu_us", &[UDP, COLYSEUS], AtMost(0.85)),
        ("The same / bare str0m's", "cpu_us", &[UDP, STR0M], Stated),
        ("The same / geckos.io's, at 100", "cpu_us", &[UDP_100, GECKOS_100], Stated),
        ("CPU over WebTransport / Colyseus's", "cpu_us", &[WEBTRANSPORT, COLYSEUS], AtMost(0.6)),
        ("The same with lone acks", "cpu_us", &[LONE_ACKS, COLYSEUS], Stated),
        ("The same / geckos.io's", "cpu_us", &[WEBTRANSPORT, GECKOS], AtMost(1.0 / 3.0)),
        ("The same at 100", "cpu_us", &[WEBTRANSPORT_100, GECKOS_100], AtMost(1.0 / 3.0)),
        ("Two threads / one, data channel", "cpu_us", &[UDP_THREADS, UDP], AtMost(1.1)),
        ("The same, WebTransport", "cpu_us", &[WEBTRANSPORT_THREADS, WEBTRANSPORT], AtMost(1.1)),
        ("CPU over the WebSocket / Colyseus's", "cpu_us", &[WEBSOCKET, COLYSEUS], AtMost(0.5)),
        ("CPU a chat line / Colyseus's", "cpu_us", &[CHAT, COLYSEUS_CHAT], AtMost(0.5)),
        ("Snapshots a second, 300 on channels", RATE.1, &[UDP_300], AtLeast(MIN_SNAPSHOTS_PER_S)),
        ("Their gap p99, ms", GAP.1, &[UDP_300], AtMost(MAX_GAP_P99_MS)),
        (
            "The same, 500 on WebTransport",
            RATE.1,
            &[WEBTRANSPORT_500],
            AtLeast(MIN_SNAPSHOTS_PER_S),
        ),
        ("Their gap p99, ms", GAP.1, &[WEBTRANSPORT_500], AtMost(MAX_GAP_P99_MS)),
        ("CPU a player at 300 / at 40", "cpu_us", &[UDP_300, UDP_40], AtMost(1.0)),
        ("CPU in an arena of 128 / in separate rooms", "cpu_us", &[ARENA, UDP_128], AtMost(1.2)),
        ("Its other traffic, bytes a second", "message_bytes_per_s", &[ARENA], AtMost(8000.0)),
        ("Empty memory / Colyseus's", EMPTY.1, &[UDP, COLYSEUS], AtMost(0.25)),
        ("Empty memory / geckos.io's", EMPTY.1, &[UDP, GECKOS], Stated),
        ("An idle WebSocket, KiB", MEMORY.1, &[IDLE], AtMost(20.0)),
        (
            "A UDP player's memory / geckos.io's, at 100",
            MEMORY.1,
            &[UDP_100, GECKOS_100],
            AtMost(0.5),
        ),
        ("Largest gap while 100 join, ms", "gap_max_ms", &[JOIN], AtMost(50.0)),
    ];
    let row = |(name, figure, cases, goal): (&str, &str, &[Case], Goal)| {
        let divisor = cases.get(1).map_or(Some(1.0), |&case| runs.median(case, figure))?;
        let result = runs.median(cases[0], figure)? / divisor;
        // Turning players away is no way to meet a goal.
        let is_full = runs.median(cases[0], PLAYERS.1) >= Some(cases[0].players.into());
        let (goal, met) = match goal {
            AtMost(limit) => (format!("at most {limit:.2}"), yes_or_no(is_full && result <= limit)),
            AtLeast(limit) => {
                (format!("at least {limit:.2}"), yes_or_no(is_full && result >= limit))
            }
            Stated => Default::default(),
        };
        let doubted = cases.iter().filter(|&&case| !runs.remarks(case).is_empty());
        let remarks = doubted.map(|case| format!("see {} below", case.subject.label()));
        let remarks = remarks.collect::<Vec<_>>().join("; ");
        Some(vec![name.into(), format!("{result:.2}"), goal, met, remarks])
    };
    table(
        "Goals",
        &["Figure", "Result", "Goal", "Met"],
        goals.iter().copied().filter_map(row).collect(),
    )
}

fn medians(runs: &Runs, title: &str, work: Work, columns: &[Column]) -> String {
    let row = |case: Case| {
        let cells = columns.iter().map(|column| cell(runs.median(case, column.1), column));
        let label = case.subject.label().to_owned();
        [label].into_iter().chain(cells).chain([runs.remarks(case).join("; ")]).collect()
    };
    let headings: Vec<_> =
        ["Server"].into_iter().chain(columns.iter().map(|column| column.0)).collect();
    table(
        title,
        &headings,
        runs.cases().into_iter().filter(|case| case.work == work).map(row).collect(),
    )
}

fn probes(search: &Search) -> String {
    let columns = [PLAYERS, COST, CORE, ("Load ratio", "load_ratio", 2), GENERATOR, RATE, GAP];
    let rows = search.0.iter().map(|run| {
        let cells = columns.iter().map(|column| cell(run.get(column.1), column));
        let ending = [yes_or_no(capacity::holds(run)), run.faults().join("; ")];
        [run.case.players.to_string()].into_iter().chain(cells).chain(ending).collect()
    });
    let headings = [&["Tried"][..], &columns.map(|column| column.0), &["Held"]].concat();
    let label = search.0.first().map_or("", |run| run.case.subject.label());
    let title = format!("{label}: the most that one core holds, from single runs");
    let table = table(&title, &headings, rows.collect());
    format!("{table}\n{}\n", search.verdict())
}

fn cell(value: Option<f64>, &(_, _, decimals): &Column) -> String {
    value.map(|value| format!("{value:.decimals$}")).unwrap_or_default()
}

fn yes_or_no(is_so: bool) -> String {
    if is_so { "yes" } else { "**no**" }.into()
}

/// Each row ends with its remarks. With no rows there is no table.
fn table(title: &str, headings: &[&str], rows: Vec<Vec<String>>) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let rule = "--:|".repeat(headings.len() - 1);
    let rows: Vec<_> = rows.iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
    format!(
        "\n## {title}\n\n| {} | Remarks |\n|---|{rule}---|\n{}",
        headings.join(" | "),
        rows.concat()
    )
}
