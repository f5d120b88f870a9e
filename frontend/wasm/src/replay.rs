//! A stored match, played again from its seed, options and log.

mod reel;

use std::collections::BTreeMap;

use kickabout_games::log::{self, DamagedLog, Record};
use kickabout_games::{
    Game, Options, Point, RealtimeGame, RealtimeView, Seat, Setup, TurnGame, Visitor,
};
use kickabout_netcode::Picture;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use self::reel::Reel;
use crate::json;

#[wasm_bindgen]
pub struct Replay(Box<dyn AnyReplay>);

#[wasm_bindgen]
impl Replay {
    /// The only version of the game's rules that this build can play.
    pub fn rules_version(game: &str) -> Result<u16, JsError> {
        Ok(game.parse::<Game>()?.info().rules_version)
    }

    /// `options` is JSON, and `scores` has the stored score of each seat. The whole log is played
    /// once, and refused unless it ends in those scores.
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &str,
        seed: &[u8],
        options: &str,
        log: &[u8],
        scores: &[u32],
    ) -> Result<Replay, JsError> {
        let game: Game = game.parse()?;
        let info = game.info();
        let chosen: BTreeMap<String, Value> = serde_json::from_str(options)?;
        let options = Options::defaults(info.options).with(info.options, &chosen)?;
        let seats = u8::try_from(scores.len())?;
        if !(info.seats)(&options).contains(&seats) {
            return Err(DamagedLog.into());
        }
        let setup = Setup { seed: seed.try_into()?, options, seats };
        Ok(Replay(game.visit(Open { setup, records: log::read(log, seats)?, scores })?))
    }

    /// In ticks or actions.
    pub fn steps(&self) -> u32 {
        self.0.steps() as u32
    }

    /// Whether it matters whose view is asked for.
    pub fn views_differ(&self) -> bool {
        self.0.views_differ()
    }

    /// What `seat` knew after `step` steps, as JSON: a `Picture` in a realtime game, where the
    /// step may have a fraction, and otherwise `{turn, to_move, view}`.
    pub fn frame(&mut self, step: f64, seat: Option<u8>) -> String {
        self.0.frame(step.clamp(0.0, self.0.steps() as f64), seat)
    }
}

/// A replay without its type parameter, which cannot cross into JavaScript.
trait AnyReplay {
    fn steps(&self) -> u64;
    fn views_differ(&self) -> bool;
    fn frame(&mut self, step: f64, seat: Option<Seat>) -> String;
}

struct Open<'a> {
    setup: Setup,
    records: Vec<Record>,
    scores: &'a [u32],
}

impl Visitor for Open<'_> {
    type Output = Result<Box<dyn AnyReplay>, DamagedLog>;

    fn realtime<G: RealtimeGame>(self) -> Self::Output {
        Ok(Box::new(Ticks::<G>(Reel::of_ticks(&self.setup, self.records, self.scores)?)))
    }

    fn turns<G: TurnGame>(self) -> Self::Output {
        Ok(Box::new(Turns::<G>(Reel::of_turns(&self.setup, self.records, self.scores)?)))
    }
}

struct Ticks<G>(Reel<G>);

impl<G: RealtimeGame> AnyReplay for Ticks<G> {
    fn steps(&self) -> u64 {
        self.0.steps()
    }

    fn views_differ(&self) -> bool {
        self.0.state().view(0).focus().is_some()
    }

    fn frame(&mut self, tick: f64, seat: Option<Seat>) -> String {
        let (view_tick, seat) = (tick as u64, seat.unwrap_or(0));
        self.0.seek(view_tick);
        let (view, next) = (self.0.state().view(seat), self.0.next_state().view(seat));
        let fraction = if view.scene() == next.scene() { tick.fract() as f32 } else { 0.0 };
        let blend = |(from, to): (Option<Point>, Option<Point>)| {
            from.map(|from| from + (to.unwrap_or(from) - from) * fraction)
        };
        json(&Picture {
            tick,
            buffer_tick: tick,
            view_tick,
            flight: 0,
            live: false,
            hold: None,
            players: view.gliding().into_iter().zip(next.gliding()).map(blend).collect(),
            ball: blend((view.ball(), next.ball())),
            newest: Vec::new(),
            scores: view.scores(),
            view,
        })
    }
}

struct Turns<G>(Reel<G>);

#[derive(serde::Serialize)]
struct TurnFrame<View> {
    turn: u64,
    to_move: Option<Seat>,
    view: View,
}

impl<G: TurnGame> AnyReplay for Turns<G> {
    fn steps(&self) -> u64 {
        self.0.steps()
    }

    fn views_differ(&self) -> bool {
        true
    }

    fn frame(&mut self, step: f64, seat: Option<Seat>) -> String {
        let turn = step as u64;
        self.0.seek(turn);
        let state = self.0.state();
        json(&TurnFrame { turn, to_move: state.to_move(), view: state.view(seat) })
    }
}
