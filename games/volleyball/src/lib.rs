//! Blob volleyball for two.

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
use kickabout_game::{
    Allowed, BallGame, Extras, Game, GameInfo, Keys, OptionSpec, Point, RealtimeGame, RealtimeView,
    Rules, SNAPSHOT_RATE, Seat, Setup, Touches,
};

pub const GAME: Game = Game::realtime::<State>();

#[cfg(target_arch = "wasm32")]
kickabout_wasm::export!(GAME);

const DEFAULT_POINTS: u32 = 15;
const DEFAULT_WIN_BY: u32 = 2;

impl Rules for State {
    const INFO: GameInfo = GameInfo {
        id: "volleyball",
        rules_version: 1,
        options: &[
            OptionSpec {
                name: "points",
                allowed: Allowed::Numbers { ranges: &[(1, 25)], default: DEFAULT_POINTS },
            },
            OptionSpec {
                name: "win_by",
                allowed: Allowed::Numbers { ranges: &[(1, 2)], default: DEFAULT_WIN_BY },
            },
            SNAPSHOT_RATE,
        ],
        seats: |_| 2..=2,
    };

    fn start(setup: &Setup) -> State {
        let option = |name, default| setup.options.number(name).unwrap_or(default) as u8;
        State::new(option("points", DEFAULT_POINTS), option("win_by", DEFAULT_WIN_BY))
    }

    fn scores(&self) -> Vec<u32> {
        self.scores.map(u32::from).to_vec()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        (self.phase == Phase::Over).then(|| vec![self.server])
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
        *self = step_physics(self, [0, 1].map(|seat| keys.get(seat).copied().unwrap_or_default()));
    }

    fn view(&self, _seat: Seat) -> State {
        *self
    }

    fn guess(view: &mut State, own: Option<(Seat, Keys)>) {
        let keys = [0, 1].map(|seat| match own {
            Some((own_seat, keys)) if own_seat == seat => keys,
            _ => view.blobs[usize::from(seat)].keys,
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
        let blobs = [0, 1].map(|seat| {
            let Blob { touches, hits, cooldown, .. } = from.blobs[seat];
            Blob { touches, hits, cooldown, ..self.blobs[seat] }
        });
        *self = State { blobs, ..*from };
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
        seat < 2 && self.phase.blobs_obey()
    }

    fn scene(&self) -> u8 {
        self.serves
    }
}
