//! The table and goals of every game and size of team, on the netcode that new rooms get.

use anyhow::Result;

use super::volleyball::LINKS;
use super::{Goals, Runs, print_heading};

pub fn every_game(runs: &mut Runs, goals: &mut Goals) -> Result<()> {
    let sized = |game: &str, size| {
        (format!("{game}, {size} a side"), format!("{game} --options team_size={size}"))
    };
    let bomber =
        |title: &str, rest: &str| (format!("bomber, {title}"), format!("bomber --players {rest}"));
    let games = [1, 2].map(|size| sized("volleyball", size)).into_iter().chain([
        bomber("2", "2"),
        bomber("2 teams of 4", "8 --options teams=2"),
        bomber("4 teams of 4", "16 --options teams=4,arena=medium"),
    ]);
    print_heading(&[
        "Game",
        "Input delay on the worst link, ms",
        "Corrections a minute",
        "Median, px",
        "99th percentile, px",
        "Lost touches, %",
        "Stops overshot, %",
        "Snapshot, bytes",
    ]);
    for (title, game) in games.chain((1..=6).map(|size| sized("futsal", size))) {
        let on = |link| format!("--game {game} --netcode responsive --link {link}");
        let mut worst_ms = 0.0_f64;
        for run in LINKS.map(on) {
            worst_ms = worst_ms.max(runs.mean(&run, "input_delay_ms")?);
            goals.at_most(&format!("rewinds with {run}"), runs.worst(&run, "rewinds")?, 0.0);
        }
        goals.at_most(&format!("input_delay_ms of {title}"), worst_ms, 17.0);
        print!("| {title} | {worst_ms:.0} |");
        for (figure, most) in [
            ("corrections_per_min", None),
            ("correction_px", None),
            ("correction_p99_px", None),
            ("lost_touch_pct", Some(2.0)),
            ("overshoot_pct", Some(5.0)),
            ("snapshot_bytes", Some(100.0)),
        ] {
            // A game has either a ball or a grid.
            let mean = runs.mean(&on("mobile"), figure).ok();
            if let Some((mean, most)) = mean.zip(most) {
                goals.at_most(&format!("{figure} of {title}"), mean, most);
            }
            print!(" {} |", mean.map_or(String::new(), |mean| format!("{mean:.1}")));
        }
        println!();
    }
    Ok(())
}
