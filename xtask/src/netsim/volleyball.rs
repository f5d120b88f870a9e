//! Volleyball's tables and goals. Percentages and comparisons use the mean of the seeds, and all
//! else the worst seed.

use anyhow::Result;

use super::{Goals, Runs, print_heading};

pub const LINKS: [&str; 5] = ["lan", "home", "mobile", "poor", "bursty"];
const FLAGS: [&str; 5] =
    ["clock_sync", "adaptive_buffer", "prediction", "lag_compensation", "ball_snap"];
const FIGURES: [(&str, &str, usize); 11] = [
    ("Input delay, ms", "input_delay_ms", 0),
    ("Buffer, ms", "interp_delay_ms", 0),
    ("Dry a minute", "dry_per_min", 1),
    ("Dry, % of frames", "dry_pct", 2),
    ("Corrections a minute", "corrections_per_min", 0),
    ("Warps a minute", "warps_per_min", 1),
    ("Ball error, px", "ball_error_px", 1),
    ("Lost touches, %", "lost_touch_pct", 1),
    ("Returned, %", "return_pct", 0),
    ("Down, B/s", "down_bytes_per_s", 0),
    ("Up, B/s", "up_bytes_per_s", 0),
];

fn on(link: &str, netcode: &str) -> String {
    format!("--link {link} --netcode {netcode}")
}

pub fn presets(runs: &mut Runs, goals: &mut Goals) -> Result<()> {
    print_heading(&[&["Link", "Preset"][..], &FIGURES.map(|(title, ..)| title)].concat());
    for link in LINKS {
        for preset in ["baseline", "default", "responsive"] {
            print!("| `{link}` | {preset} |");
            for (_, figure, decimals) in FIGURES {
                print!(" {:.decimals$} |", runs.mean(&on(link, preset), figure)?);
            }
            println!();
        }
    }
    let mut worst = |run: String, figure, most| -> Result<()> {
        goals.at_most(&format!("{figure} with {run}"), runs.worst(&run, figure)?, most);
        Ok(())
    };
    let between = [("10,4,0.2", 50.0), ("30,20,1", 70.0), ("70,35,3.5", 90.0)];
    for (link, most_ms) in LINKS.into_iter().zip([25.0, 50.0, 70.0, 90.0]).chain(between) {
        worst(on(link, "default"), "interp_delay_ms", most_ms)?;
        worst(on(link, "default"), "dry_per_min", 2.0)?;
    }
    for link in LINKS {
        worst(on(link, "responsive"), "input_delay_ms", 17.0)?;
    }
    worst(on("mobile", "responsive"), "warps_per_min", 1.0)?;
    for link in LINKS {
        let lost = runs.mean(&on(link, "responsive"), "lost_touch_pct")?;
        goals.at_most(
            &format!("lost_touch_pct on {link}"),
            lost,
            if link == "bursty" { 1.0 } else { 0.5 },
        );
    }
    let mut returned = |link| runs.mean(&on(link, "responsive"), "return_pct");
    goals.at_most("return_pct on lan less on mobile", returned("lan")? - returned("mobile")?, 3.0);
    goals.at_most("return_pct on lan less on poor", returned("lan")? - returned("poor")?, 4.0);
    goals.at_most("86 less return_pct on lan", 86.0 - returned("lan")?, 0.0);
    Ok(())
}

pub fn flags(runs: &mut Runs, goals: &mut Goals) -> Result<()> {
    /// Given the figure without the flag and with it, how far the flag falls short.
    type Shortfall = fn(f64, f64) -> f64;
    let comparisons: [(&str, &str, &str, &str, Shortfall); 7] = [
        ("clock_sync", "baseline", "poor", "interp_delay_ms", |off, on| on - (off - 1.0)),
        ("adaptive_buffer", "baseline", "mobile", "interp_delay_ms", |off, on| on - (off - 30.0)),
        ("prediction", "default", "mobile", "input_delay_ms", |_, on| on - 17.0),
        ("lag_compensation", "default", "mobile", "return_pct", |off, on| off + 10.0 - on),
        ("lag_compensation", "default", "poor", "return_pct", |off, on| off + 10.0 - on),
        ("lag_compensation", "default,prediction", "poor", "lost_touch_pct", |off, on| {
            on - off / 2.0
        }),
        ("ball_snap", "default,prediction", "poor", "ball_error_px", |off, on| on - off * 0.8),
    ];
    print_heading(&[
        "Flag",
        "Added to",
        "Link",
        "Figure",
        "Without",
        "With",
        "Warps a minute with it",
    ]);
    for (flag, from, link, figure, shortfall) in comparisons {
        let with_flag = on(link, &format!("{from},{flag}"));
        let (without, with) = (runs.mean(&on(link, from), figure)?, runs.mean(&with_flag, figure)?);
        let warps = runs.mean(&with_flag, "warps_per_min")?;
        println!(
            "| `{flag}` | {from} | `{link}` | `{figure}` | {without:.1} | {with:.1} | {warps:.1} |"
        );
        goals.at_most(
            &format!("the shortfall of {flag} in {figure} on {link}"),
            shortfall(without, with),
            0.0,
        );
        if flag != "ball_snap" {
            goals.at_most(
                &format!("warps with {with_flag}"),
                runs.worst(&with_flag, "warps_per_min")?,
                1.0,
            );
        }
    }
    Ok(())
}

pub fn rewinds(runs: &mut Runs, goals: &mut Goals) -> Result<()> {
    for link in LINKS {
        let combination = |bits: usize| {
            let chosen = (0..).zip(FLAGS).filter(|(bit, _)| bits & 1 << bit != 0);
            on(link, &chosen.fold("baseline".to_string(), |all, (_, flag)| format!("{all},{flag}")))
        };
        for run in (0..1 << FLAGS.len()).map(combination).chain([format!("--link {link} --flip")]) {
            goals.at_most(&format!("rewinds with {run}"), runs.worst(&run, "rewinds")?, 0.0);
        }
    }
    Ok(())
}
