//! Rules version 1. It has no teams, no medium arena and no hurry, and the rest of the difference is
//! where the code asks for a `Version`.

use serde::Serialize;

use std::ops::RangeInclusive;

use kickabout_game::{
    BotSearch, Extras, GridGame, Keys, Level, OptionSpec, Options, RealtimeBot, RealtimeGame, Rng,
    Rules, SNAPSHOT_RATE, Seat, Setup, Stride,
};

use crate::{Bot, ROUNDS, State, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Version {
    /// Speed 6 exists, a bomb is in the way at once, and walls spare nobody.
    V1,
    V2,
}

#[derive(Clone, Serialize)]
pub struct Match(State);

impl Rules for Match {
    const ID: &str = State::ID;
    const OPTIONS: &[OptionSpec] =
        &[ROUNDS, OptionSpec::words("arena", &["classic", "large"]), SNAPSHOT_RATE];
    const CONSTANTS: &[(&str, f32)] = State::CONSTANTS;

    fn seats(options: &Options) -> RangeInclusive<u8> {
        <State as Rules>::seats(options)
    }

    fn start(setup: &Setup) -> Match {
        let mut state = State::start(setup);
        state.version = Version::V1;
        Match(state)
    }

    fn scores(&self) -> Vec<u32> {
        self.0.scores()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.0.winners()
    }

    fn write_state(&self, out: &mut Vec<u8>) {
        self.0.write_state(out);
    }
}

impl RealtimeGame for Match {
    type Input = Keys;
    type View = View;
    type Bot = OldBot;

    const EXTRAS: Extras<Match> = Extras::NONE.with_grid();

    fn step(&mut self, keys: &[Keys]) {
        self.0.step(keys);
    }

    fn view(&self, seat: Seat) -> View {
        self.0.view(seat)
    }

    fn guess(view: &mut View, own: Option<(Seat, Keys)>) {
        view.guess(own, Version::V1);
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.0.is_out(seat)
    }
}

impl GridGame for Match {
    fn stride(view: &View, seat: Seat) -> Option<Stride> {
        State::stride(view, seat)
    }
}

pub struct OldBot(Bot);

impl RealtimeBot<Match> for OldBot {
    type Plan = <Bot as RealtimeBot<State>>::Plan;

    fn new(level: Level, seat: Seat, rng: Rng) -> OldBot {
        OldBot(Bot::new(level, seat, rng))
    }

    fn input(&mut self, view: &View) -> Keys {
        self.0.input(view)
    }

    fn search(&mut self, view: &View) -> Option<BotSearch<Self::Plan>> {
        self.0.search(view)
    }

    fn adopt(&mut self, plan: Self::Plan) {
        self.0.adopt(plan);
    }
}
