//! The figures of the runs, their medians, and what spoils them.

use serde_json::Value;

use super::cases::{Case, Work};

/// The share of its snapshots, inputs or lines below which a run did not keep up.
const KEPT_UP: f64 = 0.95;
const MAX_LOAD_CPU_PCT: f64 = 90.0;
const MAX_OTHER_CPU_PCT: f64 = 25.0;

pub struct Run {
    pub case: Case,
    /// The load's report, with what was read of the server.
    pub figures: Value,
}

impl Run {
    pub fn get(&self, figure: &str) -> Option<f64> {
        self.figures[figure].as_f64()
    }

    pub fn is_generator_limited(&self) -> bool {
        self.figures["generator_limited"] == true
            || self.get("load_cpu_pct") > Some(MAX_LOAD_CPU_PCT)
    }

    pub fn is_disturbed(&self) -> bool {
        self.get("other_cpu_pct") > Some(MAX_OTHER_CPU_PCT)
    }

    pub fn fell_back(&self) -> bool {
        self.case.subject.is_kickabout_on_udp() && self.get("transport_udp") < self.get("connected")
    }

    /// Why the figures should not be taken at face value.
    pub fn faults(&self) -> Vec<String> {
        if let Some(error) = self.figures["error"].as_str() {
            return vec![format!("failed: {error}")];
        }
        let players = f64::from(self.case.players);
        let lacks = |figure, due: f64| self.get(figure) < Some(KEPT_UP * due);
        let is_behind = match self.case.work {
            Work::Volleyball | Work::Arena | Work::TwoThreads | Work::Join => {
                lacks("snapshots_per_s", 60.0) || lacks("inputs_per_s", 60.0)
            }
            Work::Chat => lacks("delivered_per_s", players * f64::from(Work::Chat.room_size())),
            Work::Idle => false,
        };
        let faults = [
            (self.get("connected") < Some(players), "not all were connected"),
            (self.fell_back(), "some fell back to the WebSocket"),
            (is_behind, "did not keep up"),
            (self.is_generator_limited(), "the generator was at its limit"),
            (self.is_disturbed(), "the machine had other work"),
        ];
        faults.into_iter().filter(|fault| fault.0).map(|fault| fault.1.into()).collect()
    }
}

#[derive(Default)]
pub struct Runs(pub Vec<Run>);

impl Runs {
    pub fn of(&self, case: Case) -> impl Iterator<Item = &Run> {
        self.0.iter().filter(move |run| run.case == case)
    }

    /// In the order that they ran.
    pub fn cases(&self) -> Vec<Case> {
        let mut cases = Vec::new();
        for run in &self.0 {
            if !cases.contains(&run.case) {
                cases.push(run.case);
            }
        }
        cases
    }

    pub fn sorted(&self, case: Case, figure: &str) -> Vec<f64> {
        let mut values: Vec<f64> = self.of(case).filter_map(|run| run.get(figure)).collect();
        values.sort_by(f64::total_cmp);
        values
    }

    pub fn median(&self, case: Case, figure: &str) -> Option<f64> {
        let values = self.sorted(case, figure);
        Some(values.get(values.len() / 2)?.midpoint(values[(values.len() - 1) / 2]))
    }

    /// Each fault of a case, with how many of its runs had it.
    pub fn remarks(&self, case: Case) -> Vec<String> {
        let mut faults: Vec<String> = self.of(case).flat_map(Run::faults).collect();
        faults.sort();
        let runs = self.of(case).count();
        let remark = |same: &[String]| format!("{} ({} of {runs})", same[0], same.len());
        faults.chunk_by(String::eq).map(remark).collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::bench::cases::{GECKOS, UDP};

    #[test]
    fn a_median_leaves_out_failed_runs_and_a_slow_run_is_marked() {
        let played = |cost: f64, rate: f64| json!({"connected": 200, "cpu_us": cost, "snapshots_per_s": rate, "inputs_per_s": 60});
        let figures = [played(90.0, 40.0), json!({"error": "no start"}), played(70.0, 60.0)];
        let runs = Runs(figures.map(|figures| Run { case: GECKOS, figures }).into());
        assert_eq!(runs.median(GECKOS, "cpu_us"), Some(80.0));
        assert_eq!(runs.median(UDP, "cpu_us"), None);
        assert_eq!(runs.remarks(GECKOS), ["did not keep up (1 of 3)", "failed: no start (1 of 3)"]);
    }
}
