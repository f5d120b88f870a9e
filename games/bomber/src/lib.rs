//! Bombs on a grid, for 2 to 64.

mod arena;
mod bot;
mod json;
mod pack;
mod progress;
mod state;
mod v1;
mod view;
mod walker;

pub use arena::{Arena, CLOSING_TICK, Cell, Direction, FLAME_TICKS, FUSE_TICKS, Power, Tile};
pub use bot::Bot;
pub use progress::{Phase, Progress};
pub use state::{
    COUNTDOWN_TICKS, FIRST_COUNTDOWN_TICKS, LAST_RESULT_TICKS, MOST_DRAWS, Player, RESULT_TICKS,
    State,
};
pub use view::{View, Window};
pub use walker::{Powers, SUB_CELLS, Walker};

use std::ops::RangeInclusive;

use kickabout_game::{
    Extras, Game, GridGame, Keys, OptionSpec, Options, RealtimeGame, Rules, SNAPSHOT_RATE, Seat,
    Setup, Stride,
};

pub const GAME: Game = Game::realtime::<State>().replacing(&Game::realtime::<v1::Match>());

#[cfg(target_arch = "wasm32")]
kickabout_wasm::export!(GAME);

const ROUNDS: OptionSpec = OptionSpec::range("rounds", 1..=5, 2);
const TEAMS: OptionSpec = OptionSpec::ranges("teams", &[(0, 0), (2, 4)], 0);

fn arena(options: &Options) -> Arena {
    match options.word("arena") {
        Some("medium") => Arena::Medium,
        Some("large") => Arena::Large,
        _ => Arena::Classic,
    }
}

impl Rules for State {
    const ID: &str = "bomber";
    const VERSION: u16 = 2;
    const OPTIONS: &[OptionSpec] = &[
        ROUNDS,
        OptionSpec::words("arena", &["classic", "medium", "large"]),
        SNAPSHOT_RATE,
        TEAMS,
    ];
    const CONSTANTS: &[(&str, f32)] = &[
        ("tile", walker::TILE_PIXELS),
        ("sub_cells", SUB_CELLS as f32),
        ("fuse_ticks", FUSE_TICKS as f32),
        ("flame_ticks", FLAME_TICKS as f32),
        ("closing_tick", CLOSING_TICK as f32),
    ];

    fn seats(options: &Options) -> RangeInclusive<u8> {
        2..=arena(options).most_seats()
    }

    fn teams(options: &Options) -> u8 {
        TEAMS.number(options) as u8
    }

    fn start(Setup { seed, options, seats, teams, .. }: &Setup) -> State {
        State::new(arena(options), *seats, ROUNDS.number(options) as u8, *seed).with_teams(teams)
    }

    fn scores(&self) -> Vec<u32> {
        self.players.iter().map(|player| player.score.into()).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        (self.progress.phase == Phase::Over).then(|| self.leaders())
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
        view.guess(own, v1::Version::V2);
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.players.get(usize::from(seat)).is_some_and(|player| !player.alive)
    }

    fn hurry(&mut self) -> bool {
        self.progress.bring_walls_forward()
    }
}

impl GridGame for State {
    fn stride(view: &View, seat: Seat) -> Option<Stride> {
        view.walker(seat).map(Walker::stride)
    }
}
