//! What a game provides in order to run on the 60 Hz loop.

use serde::Serialize;
use ts_rs::TS;

use crate::bytes::Reader;
use crate::{Keys, Level, Rng, Rules, Seat};

pub const TICKS_PER_SECOND: u32 = 60;
pub const TICK_MS: f64 = 1000.0 / TICKS_PER_SECOND as f64;

/// Every realtime game lists this among its options.
pub const SNAPSHOT_RATE: crate::OptionSpec = crate::OptionSpec {
    name: "snapshot_rate",
    allowed: crate::Allowed::Numbers {
        ranges: &[(10, 10), (20, 20), (30, 30), (60, 60)],
        default: 60,
    },
};

/// A position in the game's own pixels, with y pointing down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }
}

impl std::ops::Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point { x: self.x + other.x, y: self.y + other.y }
    }
}

impl std::ops::Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point { x: self.x - other.x, y: self.y - other.y }
    }
}

impl std::ops::Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        Point { x: self.x * factor, y: self.y * factor }
    }
}

pub trait RealtimeGame: Rules {
    type View: RealtimeView;
    type Bot: RealtimeBot<Self::View>;

    /// Advances by one tick. `keys` has an entry for each seat.
    fn step(&mut self, keys: &[Keys]);

    /// What the player in `seat` may know. Spectators are given the view of a seat they follow.
    fn view(&self, seat: Seat) -> Self::View;

    /// Whether the player in `seat` has nothing left to play for now, and so may watch another.
    fn is_out(&self, _seat: Seat) -> bool {
        false
    }

    /// For a game with a ball: takes the ball, and what follows from it, but no player's place.
    fn take_ball(&mut self, _from: &Self::View) {}
}

/// One player's contacts with the ball.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Touches {
    /// Wraps.
    pub count: u8,
    /// Since the last contact, while that is recent: 0 in the tick that had it.
    pub ticks_ago: Option<u8>,
}

/// A grid walker's latest step. The rules move the walker at once, and then make it wait.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stride {
    /// From where it was to where it is.
    pub step: Point,
    /// From this step until the next can be made; at least 1.
    pub ticks: u8,
    /// 0 in the tick of the step, and `ticks` once the walker has missed its next and stands.
    pub elapsed: u8,
}

/// One client's knowledge of one tick. The page receives it as JSON.
pub trait RealtimeView:
    Clone + PartialEq + std::fmt::Debug + Serialize + TS + Send + 'static
{
    /// A ball is predicted together with the players, and its touches can be compensated for lag.
    const HAS_BALL: bool = false;

    /// Appends the view without loss. Snapshots carry the bytes that changed, so each field
    /// should keep its place, and those that change together should be neighbours.
    fn pack(&self, out: &mut Vec<u8>);

    /// The inverse of `pack`. No input may make this, or any use of its result, panic.
    fn unpack(bytes: &mut Reader) -> Option<Self>;

    fn scores(&self) -> Vec<u32>;

    /// Where each seat's player is, or `None` when it is out of the game or out of sight.
    fn players(&self) -> Vec<Option<Point>>;

    fn ball(&self) -> Option<Point> {
        None
    }

    fn touches(&self, _seat: Seat) -> Touches {
        Touches::default()
    }

    /// Whose view it is, in a game in which views differ.
    fn focus(&self) -> Option<Seat> {
        None
    }

    /// `Some` for each player in sight, in a game whose players move in steps.
    fn stride(&self, _seat: Seat) -> Option<Stride> {
        None
    }

    /// Like `players`, but with each grid step spread over its ticks.
    fn gliding(&self) -> Vec<Option<Point>> {
        let to_go = |Stride { step, ticks, elapsed }| {
            step * (f32::from(ticks.saturating_sub(elapsed)) / f32::from(ticks.max(1)))
        };
        let glide = |(seat, place): (Seat, Option<Point>)| {
            Some(place? - self.stride(seat).map(to_go).unwrap_or_default())
        };
        (0..).zip(self.players()).map(glide).collect()
    }

    /// Whether keys move the player in `seat`.
    fn is_live(&self, seat: Seat) -> bool;

    /// Changes at a cut, such as a new serve. Nothing is blended or guessed across one.
    fn scene(&self) -> u8;

    /// Guesses the next tick, within the scene. The player in `own` has those keys. The others keep
    /// their last known ones, or on a grid only finish their stride, so that none overshoots.
    fn guess(&mut self, own: Option<(Seat, Keys)>);

    /// Whether the player in `seat` is on the move, and so should move in every frame.
    fn is_moving(&self, seat: Seat) -> bool {
        if let Some(stride) = self.stride(seat) {
            return stride.elapsed < stride.ticks;
        }
        let mut next = self.clone();
        next.guess(None);
        next.players().get(usize::from(seat)) != self.players().get(usize::from(seat))
    }
}

/// Work that is too slow for the tick.
pub type BotSearch<Plan> = Box<dyn FnOnce() -> Plan + Send>;

pub trait RealtimeBot<View>: Send + 'static {
    /// What a search finds.
    type Plan: Send + 'static;

    fn new(level: Level, seat: Seat, rng: Rng) -> Self;

    /// Called once a tick, inside the tick, so it must be cheap.
    fn keys(&mut self, view: &View) -> Keys;

    /// Asked after `keys`, in ticks when none of the match's searches is running. The plan comes
    /// to `adopt` a tick later as a rule, but on a busy server much later.
    fn search(&mut self, _view: &View) -> Option<BotSearch<Self::Plan>> {
        None
    }

    fn adopt(&mut self, _plan: Self::Plan) {}

    /// A stand-in for a person at a screen, with a 200 ms reaction, for measuring the netcode.
    /// It is never asked to `search`.
    fn at_a_screen(seat: Seat, rng: Rng) -> Self;

    /// What such a player believes: `view`, with the ball where it is drawn, and their own player
    /// where the keys that they have already pressed will take it.
    fn imagine(&self, view: &mut View, ball: Option<Point>, keys_in_flight: &[Keys]);
}
