//! Bombs on a grid, for 2 to 64.

mod arena;
mod bot;
mod json;
mod pack;
mod state;
mod view;
mod walker;

pub use arena::{Arena, CLOSING_TICK, Cell, Direction, FLAME_TICKS, FUSE_TICKS, Power, Tile};
pub use bot::Bot;
pub use state::{
    COUNTDOWN_TICKS, FIRST_COUNTDOWN_TICKS, LAST_RESULT_TICKS, MOST_DRAWS, Phase, Player, Progress,
    RESULT_TICKS, State,
};
pub use view::{View, Window};
pub use walker::{Powers, SUB_CELLS, Walker};

use kickabout_game::{
    Allowed, Extras, Game, GameInfo, GridGame, Keys, OptionSpec, Options, RealtimeGame, Rules,
    SNAPSHOT_RATE, Seat, Setup, Stride,
};

pub const GAME: Game = Game::realtime::<State>();

#[cfg(target_arch = "wasm32")]
kickabout_wasm::export!(GAME);

const DEFAULT_ROUNDS: u32 = 2;

fn arena(options: &Options) -> Arena {
    if options.word("arena") == Some("large") { Arena::Large } else { Arena::Classic }
}

impl Rules for State {
    const INFO: GameInfo = GameInfo {
        id: "bomber",
        rules_version: 1,
        options: &[
            OptionSpec {
                name: "rounds",
                allowed: Allowed::Numbers { ranges: &[(1, 5)], default: DEFAULT_ROUNDS },
            },
            OptionSpec { name: "arena", allowed: Allowed::Words(&["classic", "large"]) },
            SNAPSHOT_RATE,
        ],
        seats: |options| 2..=arena(options).most_seats(),
    };

    fn start(setup: &Setup) -> State {
        let rounds = setup.options.number("rounds").unwrap_or(DEFAULT_ROUNDS) as u8;
        State::new(arena(&setup.options), setup.seats, rounds, setup.seed)
    }

    fn scores(&self) -> Vec<u32> {
        self.players.iter().map(|player| player.score.into()).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        (self.progress.phase == Phase::Over).then(|| self.leader().into_iter().collect())
    }

    fn write_state(&self, out: &mut Vec<u8>) {
        self.write(out);
    }
}

impl RealtimeGame for State {
    type Input = Keys;
    type View = View;
    type Bot = Bot;

    const EXTRAS: Extras<State> = Extras::NONE.with_grid();

    fn step(&mut self, keys: &[Keys]) {
        self.tick(keys);
    }

    fn view(&self, seat: Seat) -> View {
        View::of(self, seat)
    }

    fn guess(view: &mut View, own: Option<(Seat, Keys)>) {
        view.guess(own);
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.players.get(usize::from(seat)).is_some_and(|player| !player.alive)
    }
}

impl GridGame for State {
    fn stride(view: &View, seat: Seat) -> Option<Stride> {
        view.walker(seat).map(Walker::stride)
    }
}
