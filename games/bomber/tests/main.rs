mod bots;
mod rules;
mod views;

use kickabout_bomber::{Arena, Bot, Phase, State};
use kickabout_game::typescript::{Declarations, assert_fresh};
use kickabout_game::{Keys, Level, RealtimeBot, RealtimeGame, Rng};

type Plan = <Bot as RealtimeBot<State>>::Plan;

/// A match at the first tick of play.
fn started(arena: Arena, seats: u8, rounds: u8, seed: u64) -> State {
    let mut state = State::new(arena, seats, rounds, Rng::from_number(seed).seed());
    while state.progress.phase != Phase::Play {
        state.step(&[]);
    }
    state
}

/// Bots in the first seats, whose plans all arrive together every `plan_ticks`.
struct Table {
    state: State,
    bots: Vec<(Bot, Option<Plan>)>,
    plan_ticks: u32,
    ticks: u32,
}

impl Table {
    fn new(state: State, levels: &[Level], seed: u64) -> Table {
        let mut rng = Rng::from_number(seed);
        let bot = |(seat, &level)| (Bot::new(level, seat, Rng::new(rng.seed())), None);
        Table { state, bots: (0..).zip(levels).map(bot).collect(), plan_ticks: 1, ticks: 0 }
    }

    fn step(&mut self) {
        let is_handover = self.ticks.is_multiple_of(self.plan_ticks);
        let mut keys: Vec<Keys> = Vec::new();
        for (seat, (bot, pending)) in (0..).zip(&mut self.bots) {
            let view = self.state.view(seat);
            if let Some(plan) = pending.take_if(|_| is_handover) {
                bot.adopt(plan);
            }
            keys.push(bot.input(&view));
            if is_handover {
                *pending = bot.search(&view).map(|search| search());
            }
        }
        self.state.step(&keys);
        self.ticks += 1;
    }
}

#[test]
fn generated_types_are_fresh() {
    assert_fresh("page/generated/types.ts", &Declarations::of::<kickabout_bomber::View>());
}
