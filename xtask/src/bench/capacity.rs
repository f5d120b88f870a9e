//! A short search for the most volleyball players that one core holds over a transport.

use super::cases::Case;
use super::runs::{Run, Runs};

pub const MIN_SNAPSHOTS_PER_S: f64 = 59.0;
pub const MAX_GAP_P99_MS: f64 = 25.0;
/// The server takes no new rooms from this load on.
const REFUSING_LOAD: f64 = 0.8;
const MAX_PROBES: usize = 4;
const STEP: u32 = 20;

/// The probes, in the order that they ran.
pub struct Search(pub Vec<Run>);

/// `known` with as many as should fill the server or the generator, going by its runs.
pub fn estimate(runs: &Runs, known: Case) -> Case {
    let room = |figure, full_pct: f64| Some(full_pct / runs.median(known, figure)?);
    let rooms = [room("server_cpu_pct", 100.0 * REFUSING_LOAD), room("load_cpu_pct", 85.0)];
    let factor = rooms.into_iter().flatten().reduce(f64::min).unwrap_or(1.0);
    Case { players: (f64::from(known.players) * factor) as u32, ..known }
}

pub fn search(estimate: Case, mut measure: impl FnMut(Case) -> Run) -> Search {
    let (mut probes, mut next) = (Vec::new(), estimate.players);
    let (mut held, mut too_many) = (None, None);
    while probes.len() < MAX_PROBES {
        let players = (next / STEP).max(1) * STEP;
        if [held, too_many].contains(&Some(players)) {
            break;
        }
        let run = measure(Case { players, ..estimate });
        let (holds, was_refused) = (holds(&run), was_refused(&run));
        probes.push(run);
        match (holds, was_refused) {
            (true, true) => break,
            (true, false) => held = Some(players),
            (false, _) => too_many = Some(players),
        }
        next = match (held, too_many) {
            (Some(low), Some(high)) => low.midpoint(high),
            (Some(_), None) => players * 5 / 4 + STEP,
            (None, _) => players * 3 / 4,
        };
    }
    Search(probes)
}

/// Whether those who got in were served well.
pub fn holds(run: &Run) -> bool {
    run.get("snapshots_per_s") >= Some(MIN_SNAPSHOTS_PER_S)
        && run.get("inputs_per_s") >= Some(MIN_SNAPSHOTS_PER_S)
        && run.get("gap_p99_ms").is_some_and(|gap| gap <= MAX_GAP_P99_MS)
        && !run.fell_back()
}

fn was_refused(run: &Run) -> bool {
    shut_out(run).is_some()
}

/// The generator's words on why some could not join.
fn shut_out(run: &Run) -> Option<&str> {
    let warnings = run.figures["warnings"].as_array()?;
    warnings.iter().filter_map(|warning| warning.as_str()).find(|text| text.contains("could join"))
}

impl Search {
    pub fn verdict(&self) -> String {
        let held = self.0.iter().filter(|run| holds(run));
        let most = held.filter_map(|run| run.get("connected")).reduce(f64::max);
        let found = match most {
            Some(most) => format!("One core held {most} players."),
            None => "One core held none of the counts that were tried.".into(),
        };
        let beyond = self.0.iter().filter(|run| !holds(run) || was_refused(run));
        let Some(run) = beyond.min_by_key(|run| run.case.players) else {
            return format!("{found} The search ended before it met a limit.");
        };
        let limit = match shut_out(run) {
            Some(reason) => reason,
            None if run.figures.get("error").is_some() => "the run failed",
            None if run.is_generator_limited() => {
                "the generator was the limit, so the server may hold more"
            }
            None if run.is_disturbed() => "the machine had other work, so the server may hold more",
            None => "the server fell behind",
        };
        format!("{found} At {}, {}.", run.case.players, limit.trim_end_matches('.'))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::bench::cases::UDP;

    fn verdict(estimate: u32, smooth: u32, admitted: u32, generator_limited: bool) -> String {
        let measure = |case: Case| {
            let connected = case.players.min(admitted);
            let figures = json!({
                "connected": connected, "transport_udp": connected,
                "snapshots_per_s": 60, "inputs_per_s": 60,
                "gap_p99_ms": if connected > smooth { 40 } else { 20 },
                "generator_limited": generator_limited,
                "warnings": [if connected < case.players { "not all could join" } else { "" }],
            });
            Run { case, figures }
        };
        search(Case { players: estimate, ..UDP }, measure).verdict()
    }

    #[test]
    fn the_search_closes_in_and_names_the_limit() {
        assert_eq!(
            verdict(800, 710, 9999, false),
            "One core held 700 players. At 740, the server fell behind."
        );
        assert!(verdict(800, 710, 9999, true).contains("At 740, the generator was the limit"));
        assert_eq!(
            verdict(800, 9999, 850, false),
            "One core held 850 players. At 1020, not all could join."
        );
        assert!(verdict(100, 9999, 9999, false).ends_with("before it met a limit."));
        assert!(verdict(800, 0, 9999, false).contains("held none"));
    }
}
