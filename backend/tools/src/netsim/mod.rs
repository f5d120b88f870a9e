//! `kickabout netsim`: the real room and the real client netcode over a simulated link, in
//! virtual time.

mod args;
mod figures;
mod player;
mod presses;
mod recording;
#[cfg(test)]
mod tests;
mod walking;
mod world;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use kickabout_netcode::Client;

pub use self::args::NetsimArgs;
use self::figures::{Figure, Figures};
use self::world::World;

pub fn run(args: &NetsimArgs) -> Result<ExitCode> {
    let figures = measure(args)?.list();
    let text = if args.json {
        let fields = figures.iter().map(|figure| (figure.name.to_string(), figure.value.into()));
        format!("{}\n", serde_json::Value::Object(fields.collect()))
    } else {
        let line = |figure: &Figure| {
            let value = figure.value.map_or("-".into(), |value| format!("{value:.2}"));
            format!("{:<21}{value:>9}  {}\n", figure.name, figure.meaning)
        };
        figures.iter().map(line).collect()
    };
    // In one piece, so that a reader such as `head` cannot close the pipe half way.
    std::io::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn measure(args: &NetsimArgs) -> Result<Figures> {
    let (recordings, costs) = World::run(args, Client::new)?;
    let mut figures = Figures::measure(&recordings, args.link.delay_ms);
    figures.costs = args.time.then_some(costs);
    Ok(figures)
}
