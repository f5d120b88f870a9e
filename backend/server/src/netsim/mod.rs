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

use std::process::ExitCode;

use anyhow::{Result, bail};
use kickabout_games::{RealtimeGame, TurnGame, Visitor};
use kickabout_netcode::Client;

pub use self::args::NetsimArgs;
use self::figures::Figures;
use self::world::World;

pub fn run(args: &NetsimArgs) -> Result<ExitCode> {
    let figures = args.game.visit(args)?.list();
    if args.json {
        let fields = figures.iter().map(|figure| (figure.name.to_string(), figure.value.into()));
        println!("{}", serde_json::Value::Object(fields.collect()));
    } else {
        for figure in figures {
            let value = figure.value.map_or("-".into(), |value| format!("{value:.2}"));
            println!("{:<20}{value:>9}  {}", figure.name, figure.meaning);
        }
    }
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
