//! Blob volleyball for two, or for two a side.

mod bot;
mod pack;
pub mod physics;
mod rules;
mod shot;
mod state;

pub use bot::{Bot, Skill};
pub use rules::{
    COUNTDOWN_TICKS, DOWN_TICKS, MAX_SCORE, MAX_TOUCHES, PAUSE_TICKS, SERVE_GRACE_TICKS,
    SERVE_TICKS, step_physics,
};
pub use state::{Ball, Blob, Phase, State};

use kickabout_game::bytes::Reader;
use std::ops::RangeInclusive;

use kickabout_game::{
    BallGame, Extras, Game, Keys, OptionSpec, Options, Point, RealtimeGame, RealtimeView, Rules,
    SNAPSHOT_RATE, Seat, Setup, Touches,
};

pub const GAME: Game = Game::realtime::<State>();

#[cfg(target_arch = "wasm32")]
kickabout_wasm::export!(GAME);

const POINTS: OptionSpec = OptionSpec::range("points", 1..=25, 15);
const WIN_BY: OptionSpec = OptionSpec::range("win_by", 1..=2, 2);
const TEAM_SIZE: OptionSpec = OptionSpec::range("team_size", 1..=2, 1);

impl Rules for State {
    const ID: &str = "volleyball";
    const OPTIONS: &[OptionSpec] = &[POINTS, WIN_BY, SNAPSHOT_RATE, TEAM_SIZE];
    const CONSTANTS: &[(&str, f32)] = physics::CONSTANTS;

    fn seats(options: &Options) -> RangeInclusive<u8> {
        let seats = 2 * TEAM_SIZE.number(options) as u8;
        seats..=seats
    }

    fn teams(options: &Options) -> u8 {
        if TEAM_SIZE.number(options) > 1 { 2 } else { 0 }
    }

    fn start(setup: &Setup) -> State {
        let sides: Vec<_> = (0..setup.seats).map(|seat| setup.side_of(seat)).collect();
        let [points, win_by] = [POINTS, WIN_BY].map(|it| it.number(&setup.options) as u8);
        State::between(&sides, points, win_by)
    }

    fn scores(&self) -> Vec<u32> {
        self.blobs.iter().map(|blob| self.scores[usize::from(blob.side)].into()).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        let winners = (0..).zip(&self.blobs).filter(|(_, blob)| blob.side == self.server);
        (self.phase == Phase::Over).then(|| winners.map(|(seat, _)| seat).collect())
    }

    fn write_state(&self, out: &mut Vec<u8>) {
        pack::pack(self, out);
    }
}

impl RealtimeGame for State {
    type Input = Keys;
    type View = State;
    type Bot = Bot;

    const EXTRAS: Extras<State> = Extras::NONE.with_ball();

    fn step(&mut self, keys: &[Keys]) {
        *self = step_physics(self, keys);
    }

    fn view(&self, _seat: Seat) -> State {
        *self
    }

    fn guess(view: &mut State, own: Option<(Seat, Keys)>) {
        let keys = [0, 1, 2, 3].map(|seat| match own {
            Some((own_seat, keys)) if own_seat == seat => keys,
            _ => view.blobs.get(usize::from(seat)).map_or(Keys::NONE, |blob| blob.keys),
        });
        // Only the server gives a point or a new ball, so these phases wait on their last tick.
        if matches!(view.phase, Phase::Down | Phase::Point) {
            view.timer = view.timer.max(2);
        }
        *view = step_physics(view, keys);
    }
}

impl BallGame for State {
    fn ball(view: &State) -> Point {
        Point { x: view.ball.x, y: view.ball.y }
    }

    fn touches(view: &State, seat: Seat) -> Touches {
        view.blobs.get(usize::from(seat)).map_or_else(Touches::default, |blob| Touches {
            count: blob.hits,
            ticks_ago: (blob.cooldown > 0)
                .then(|| rules::TOUCH_TICKS.saturating_sub(blob.cooldown)),
        })
    }

    fn take_ball(&mut self, from: &State) {
        for (blob, Blob { touches, hits, cooldown, .. }) in self.blobs.iter_mut().zip(from.blobs) {
            *blob = Blob { touches, hits, cooldown, ..*blob };
        }
        *self = State { court: self.court, blobs: self.blobs, ..*from };
    }
}

impl RealtimeView for State {
    fn pack(&self, out: &mut Vec<u8>) {
        pack::pack(self, out);
    }

    fn unpack(bytes: &mut Reader) -> Option<State> {
        pack::unpack(bytes)
    }

    fn scores(&self) -> Vec<u32> {
        Rules::scores(self)
    }

    fn players(&self) -> Vec<Option<Point>> {
        self.blobs.iter().map(|blob| Some(Point { x: blob.x, y: blob.y })).collect()
    }

    fn is_live(&self, seat: Seat) -> bool {
        usize::from(seat) < self.blobs.len() && self.phase.blobs_obey()
    }

    fn scene(&self) -> u8 {
        self.serves
    }
}
