//! What only some realtime games have. Each trait earns its game a part of the netcode.

use crate::{Point, RealtimeGame, Seat};

/// A ball is predicted together with the players, and its touches can be compensated for lag.
/// That takes the whole state, so such a game hides nothing.
pub trait BallGame: RealtimeGame<View = Self> {
    /// Where the ball is.
    fn ball(view: &Self::View) -> Point;

    /// The contacts of the player in `seat`.
    fn touches(view: &Self::View, seat: Seat) -> Touches;

    /// Takes the ball, and what follows from it, but no player's place.
    fn take_ball(&mut self, from: &Self::View);
}

/// Players who move in whole steps are drawn gliding between them.
pub trait GridGame: RealtimeGame {
    /// `Some` for each player in sight.
    fn stride(view: &Self::View, seat: Seat) -> Option<Stride>;
}

/// One player's contacts with the ball.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Touches {
    /// So far. It wraps.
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

/// Which of [`BallGame`] and [`GridGame`] a game has, as in `Extras::NONE.with_ball()`.
pub struct Extras<G: RealtimeGame> {
    pub(crate) has_ball: bool,
    pub(crate) is_predicted_whole: bool,
    pub(crate) ball: fn(&G::View) -> Option<Point>,
    pub(crate) touches: fn(&G::View, Seat) -> Touches,
    pub(crate) take_ball: fn(&mut G, &G::View),
    pub(crate) keep_ball: fn(&mut G::View, &G::View),
    pub(crate) stride: fn(&G::View, Seat) -> Option<Stride>,
}

impl<G: RealtimeGame> Extras<G> {
    /// Neither.
    pub const NONE: Self = Extras {
        has_ball: false,
        is_predicted_whole: false,
        ball: |_| None,
        touches: |_, _| Touches::default(),
        take_ball: |_, _| {},
        keep_ball: |_, _| {},
        stride: |_, _| None,
    };

    /// Adds [`BallGame`].
    pub const fn with_ball(self) -> Self
    where
        G: BallGame,
    {
        let ball = |view: &G::View| Some(G::ball(view));
        Extras {
            has_ball: true,
            is_predicted_whole: true,
            ball,
            touches: G::touches,
            take_ball: G::take_ball,
            keep_ball: G::take_ball,
            ..self
        }
    }

    /// Adds [`GridGame`].
    pub const fn with_grid(self) -> Self
    where
        G: GridGame,
    {
        Extras { stride: G::stride, ..self }
    }
}
