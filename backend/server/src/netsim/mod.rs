//! `kickabout netsim`: the real room and the real client netcode over a simulated link, in
//! virtual time.

mod args;
mod figures;
mod player;
mod recording;
#[cfg(test)]
mod tests;
mod walking;
mod world;

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, bail};
use kickabout_games::{RealtimeGame, TurnGame, Visitor};
use kickabout_netcode::Client;

pub use self::args::{NetsimArgs, parse_option};
use self::figures::{Figure, Figures};
use self::world::World;

pub fn run(args: &NetsimArgs) -> Result<ExitCode> {
    let figures = args.game.visit(args)?.list();
    let text = if args.json {
        let fields = figures.iter().map(|figure| (figure.name.to_string(), figure.value.into()));
        format!("{}\n", serde_json::Value::Object(fields.collect()))
    } else {
        let line = |figure: &Figure| {
            let value = figure.value.map_or("-".into(), |value| format!("{value:.2}"));
            format!("{:<20}{value:>9}  {}\n", figure.name, figure.meaning)
        };
        figures.iter().map(line).collect()
    };
    // In one piece, so that a reader such as `head` cannot close the pipe half way.
    std::io::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

impl Visitor for &NetsimArgs {
    type Output = Result<Figures>;

    fn realtime<G: RealtimeGame>(self) -> Result<Figures> {
        let (recordings, costs) = World::<G, _>::run(self, Client::new)?;
        let mut figures = Figures::measure(&recordings, self.link.delay_ms);
        figures.costs = self.time.then_some(costs);
        Ok(figures)
    }

    fn turns<G: TurnGame>(self) -> Result<Figures> {
        bail!("{} is played in turns and has no netcode; give --game a realtime game", G::INFO.id)
    }
}
