//! The tables and goals of grid smoothing, snapshot sizes and the cost of a tick.

use anyhow::Result;

use super::{Goals, Runs, print_heading};

const CROWD: &str = "--game bomber --players 64 --options arena=large --link mobile";

pub fn smoothing(runs: &mut Runs, goals: &mut Goals) -> Result<()> {
    print_heading(&[
        "Mode",
        "Frames a second",
        "Jank, %",
        "Step variation",
        "Behind, px",
        "Stops overshot, %",
    ]);
    for mode in ["none", "extrapolate", "buffered", "timeline"] {
        for fps in [60, 125, 144] {
            let run = format!("--game bomber --link home --smoothing {mode} --fps {fps}");
            let mut mean = |figure| runs.mean(&run, figure);
            let (jank, variation) = (mean("jank_pct")?, mean("step_cv")?);
            let (lag, overshot) = (mean("lag_px")?, mean("overshoot_pct")?);
            println!(
                "| `{mode}` | {fps} | {jank:.2} | {variation:.3} | {lag:.1} | {overshot:.0} |"
            );
            let what = |figure| format!("{figure} with {run}");
            if mode == "none" {
                goals.at_most(&what("3 less jank_pct"), 3.0 - jank, 0.0);
            } else if mode != "extrapolate" {
                goals.at_most(&what("jank_pct"), jank, if mode == "buffered" { 0.5 } else { 0.1 });
                // What is left of a dry spell's correction can carry over into a stop.
                goals.at_most(
                    &what("overshoot_pct"),
                    overshot,
                    if mode == "buffered" { 0.0 } else { 0.2 },
                );
            }
            if mode == "timeline" {
                goals.at_most(&what("step_cv"), runs.worst(&run, "step_cv")?, 0.05);
            }
        }
    }
    Ok(())
}

pub fn bytes(runs: &mut Runs, goals: &mut Goals) -> Result<()> {
    print_heading(&[
        "Game",
        "Players",
        "Snapshots a second",
        "Mean, bytes",
        "Largest, bytes",
        "Down, B/s",
    ]);
    for (game, players, rate, run, most) in [
        ("volleyball, predicted", 2, 60, "--link mobile --netcode responsive".into(), Some(32.0)),
        ("bomber, classic", 8, 60, "--game bomber --players 8 --link mobile".into(), None),
        ("bomber, large", 64, 60, CROWD.to_string(), Some(60.0)),
        ("bomber, large", 64, 20, format!("{CROWD} --options snapshot_rate=20"), None),
    ] {
        let (mean, largest) =
            (runs.mean(&run, "snapshot_bytes")?, runs.worst(&run, "max_snapshot_bytes")?);
        let down = runs.mean(&run, "down_bytes_per_s")?;
        println!("| {game} | {players} | {rate} | {mean:.1} | {largest:.0} | {down:.0} |");
        goals.at_most(&format!("max_snapshot_bytes with {run}"), largest, 1000.0);
        if let Some(most) = most {
            goals.at_most(
                &format!("snapshot_bytes with {run}"),
                runs.worst(&run, "snapshot_bytes")?,
                most,
            );
        }
    }
    Ok(())
}

pub fn tick(runs: &mut Runs, goals: &mut Goals) -> Result<()> {
    print_heading(&[
        "Clients",
        "Server bots",
        "Mean tick, µs",
        "99th percentile, µs",
        "Searches, µs a tick",
    ]);
    for remote in [64, 4] {
        let run = runs.run(&format!("{CROWD} --seconds 60 --remote {remote} --time"), 1)?;
        let [mean, p99, search] = ["tick_us", "tick_p99_us", "search_us"]
            .map(|figure| run[figure].as_f64().unwrap_or(f64::NAN));
        println!("| {remote} | {} | {mean:.0} | {p99:.0} | {search:.0} |", 64 - remote);
        goals.at_most(
            &format!("the mean tick with {remote} clients, as a share of 16.7 ms"),
            mean / 16_667.0,
            0.1,
        );
    }
    Ok(())
}
