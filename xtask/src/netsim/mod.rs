//! `cargo xtask netsim [PART]`: prints the tables of the manual, and checks the netcode's goals
//! at full length.

mod bomber;
mod feel;
mod runs;
mod volleyball;

use anyhow::{Result, ensure};

use self::runs::Runs;
use crate::shell;

type Part = fn(&mut Runs, &mut Goals) -> Result<()>;
const PARTS: [(&str, Part); 7] = [
    ("presets", volleyball::presets),
    ("flags", volleyball::flags),
    ("rewinds", volleyball::rewinds),
    ("feel", feel::every_game),
    ("smoothing", bomber::smoothing),
    ("bytes", bomber::bytes),
    ("tick", bomber::tick),
];

#[derive(Default)]
struct Goals {
    checked: u32,
    missed: Vec<String>,
}

impl Goals {
    fn at_most(&mut self, what: &str, value: f64, most: f64) {
        self.checked += 1;
        if value.is_nan() || value > most {
            self.missed.push(format!("{what} is {value:.2}, over {most:.2}"));
        }
    }
}

fn print_heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn run(only: Option<&str>) -> Result<()> {
    let names = PARTS.map(|(name, _)| name);
    ensure!(only.is_none_or(|only| names.contains(&only)), "the parts are {}", names.join(", "));
    let (mut runs, mut goals) = (Runs::new(shell::server()?), Goals::default());
    for (_, part) in PARTS.iter().filter(|(name, _)| only.is_none_or(|only| only == *name)) {
        part(&mut runs, &mut goals)?;
    }
    ensure!(goals.missed.is_empty(), "goals missed:\n{}", goals.missed.join("\n"));
    println!("\nAll {} goals are met.", goals.checked);
    Ok(())
}
