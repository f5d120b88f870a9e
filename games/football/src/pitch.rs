//! The paper: which lines can still be drawn, and what a step leads to.

use kickabout_game::Seat;

/// `[x, y]`, with the centre at `[0, 0]`.
pub type Spot = [i8; 2];

pub(super) const HALF_WIDTH: i8 = 4;
pub(super) const HALF_LENGTH: i8 = 5;
const GOAL_Y: i8 = HALF_LENGTH + 1;
const COLUMNS: usize = 2 * HALF_WIDTH as usize + 1;
pub(super) const SPOTS: usize = COLUMNS * (2 * GOAL_Y as usize + 1);

/// Opposites are four places apart. This is the order of `legal`, so stored matches depend on it.
const DIRECTIONS: [Spot; 8] =
    [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];

/// What follows a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Landing {
    /// On an untouched point, which ends the turn.
    Rest,
    Bounce,
    Stuck,
    /// In the goal that this seat attacks.
    GoalFor(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pitch {
    pub ball: Spot,
    /// For each point, a bit for each direction in which a line may still be drawn.
    open: [u8; SPOTS],
}

impl Pitch {
    pub fn new() -> Pitch {
        let mut open = [0; SPOTS];
        for y in -HALF_LENGTH..=HALF_LENGTH {
            for x in -HALF_WIDTH..=HALF_WIDTH {
                for (direction, [dx, dy]) in DIRECTIONS.into_iter().enumerate() {
                    // A line is allowed when its middle is strictly inside the field or a goal.
                    let [across, along] = [(2 * x + dx).abs(), (2 * y + dy).abs()];
                    let inside = across < 2 * HALF_WIDTH && along < 2 * HALF_LENGTH || across < 2;
                    open[index([x, y])] |= u8::from(inside) << direction;
                }
            }
        }
        Pitch { ball: [0, 0], open }
    }

    /// The points to which the ball can step, each with its direction.
    pub fn exits(&self) -> impl Iterator<Item = (usize, Spot)> + use<> {
        let ([x, y], open) = (self.ball, self.open[index(self.ball)]);
        (0..DIRECTIONS.len()).filter(move |direction| open >> direction & 1 == 1).map(
            move |direction| {
                let [dx, dy] = DIRECTIONS[direction];
                (direction, [x + dx, y + dy])
            },
        )
    }

    /// Draws a line to `to`, if that is allowed.
    pub fn step_to(&mut self, to: Spot) -> Option<Landing> {
        let exit = self.exits().find(|&(_, spot)| spot == to)?;
        Some(self.take(exit))
    }

    /// Draws the line of one of `exits`.
    pub fn take(&mut self, (direction, to): (usize, Spot)) -> Landing {
        // The border closes some directions, just as a line does.
        let untouched = self.open[index(to)] == u8::MAX;
        self.open[index(self.ball)] &= !(1 << direction);
        self.open[index(to)] &= !(1 << (direction ^ 4));
        self.ball = to;
        match to[1] {
            y if y.abs() == GOAL_Y => Landing::GoalFor(Seat::from(y < 0)),
            _ if untouched => Landing::Rest,
            _ if self.open[index(to)] == 0 => Landing::Stuck,
            _ => Landing::Bounce,
        }
    }

    /// How near the ball is to the goal that `seat` attacks: 20 for each row, 0 on the centre row.
    pub fn advance(&self, seat: Seat) -> i32 {
        let [x, y] = self.ball.map(i32::from);
        let forward = if seat == 0 { y } else { -y };
        // Out on a wing, the ball is less of a threat to the nearer goal.
        forward * (20 - x.abs())
    }
}

pub(super) fn index([x, y]: Spot) -> usize {
    (y + GOAL_Y) as usize * COLUMNS + (x + HALF_WIDTH) as usize
}
