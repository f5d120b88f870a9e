//! The pitch, which grows with the teams, and what its walls, posts and nets do.

use kickabout_game::{Point, Team};
use serde::Serialize;
use ts_rs::TS;

use crate::Disc;

pub const WALL_BOUNCE: f32 = 0.7;
const POST_BOUNCE: f32 = 0.6;
const NET_BOUNCE: f32 = 0.1;
/// A gentler impact is rolling, and makes no sound.
const AUDIBLE_SPEED: f32 = 1.0;

/// Where each player of a team of each size starts, and roughly stays: from the back, as shares of
/// the way from the centre spot to the own goal and to a side wall.
const FORMATIONS: [&[(f32, f32)]; 6] = [
    &[(0.45, 0.0)],
    &[(0.7, 0.0), (0.3, 0.0)],
    &[(0.88, 0.0), (0.45, -0.4), (0.3, 0.4)],
    &[(0.9, 0.0), (0.58, 0.0), (0.28, -0.45), (0.28, 0.45)],
    &[(0.9, 0.0), (0.6, -0.35), (0.6, 0.35), (0.25, -0.45), (0.25, 0.45)],
    &[(0.92, 0.0), (0.62, -0.35), (0.62, 0.35), (0.32, -0.6), (0.32, 0.6), (0.22, 0.0)],
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "FutsalPitch")]
pub struct Pitch {
    #[serde(skip)]
    pub team_size: u8,
    /// To the ball's walls.
    pub half_width: f32,
    pub half_height: f32,
    /// How far beyond those walls a player may go, which lets them fetch a ball from a corner.
    pub run_off: f32,
    /// To the middle of a post.
    pub goal_half_width: f32,
    pub goal_depth: f32,
    pub centre_radius: f32,
    pub post_radius: f32,
    pub player_radius: f32,
    pub ball_radius: f32,
    /// The widest gap across which a player kicks the ball.
    pub kick_reach: f32,
}

/// What the ball has been heard to hit.
#[derive(PartialEq)]
pub(crate) enum Hit {
    Wall,
    Post,
}

/// The sign of x in the half that a team attacks.
pub(crate) fn forward(team: Team) -> f32 {
    if team == 0 { 1.0 } else { -1.0 }
}

impl Pitch {
    pub fn new(team_size: u8) -> Pitch {
        let team_size = team_size.clamp(1, crate::MOST_A_SIDE);
        let more = f32::from(team_size - 1);
        Pitch {
            team_size,
            half_width: 360.0 + 48.0 * more,
            half_height: 200.0 + 24.0 * more,
            run_off: 48.0,
            goal_half_width: 76.0 + 12.0 * more,
            goal_depth: 40.0,
            centre_radius: 70.0 + 4.0 * more,
            post_radius: 6.0,
            player_radius: 16.0,
            ball_radius: 9.0,
            kick_reach: 6.0,
        }
    }

    /// For the player who comes `rank` in their team's order of seats.
    pub(crate) fn home(&self, team: Team, rank: usize) -> Point {
        let formation = FORMATIONS[usize::from(self.team_size - 1)];
        // The first seats are people's as a rule, and few of them want to keep goal.
        let (back, side) = formation[formation.len() - 1 - rank % formation.len()];
        Point { x: -back * self.half_width, y: side * self.half_height } * forward(team)
    }

    /// Between the centres of a player and a ball that touch.
    pub(crate) fn contact(&self) -> f32 {
        self.player_radius + self.ball_radius
    }

    /// How much further a player would have to reach in order to kick the ball; 0 or less if they can.
    pub(crate) fn shortfall(&self, player: &Disc, ball: Point) -> f32 {
        (ball - player.place()).length() - self.contact() - self.kick_reach
    }

    /// The team whose goal the whole ball is in.
    pub(crate) fn goal_with(&self, ball: &Disc) -> Option<Team> {
        (ball.x.abs() > self.half_width + self.ball_radius).then_some(Team::from(ball.x > 0.0))
    }

    fn meet_post(&self, disc: &mut Disc, radius: f32, bounce: f32) -> f32 {
        let (x, y) = (self.half_width.copysign(disc.x), self.goal_half_width.copysign(disc.y));
        let mut post = Disc { x, y, ..Disc::default() };
        disc.meet(&mut post, radius + self.post_radius, 1.0, bounce).unwrap_or(0.0)
    }

    /// `before` is where the ball was a tick ago, which tells the side of a wall that it is on.
    pub(crate) fn hold_ball(&self, ball: &mut Disc, before: Point) -> Option<Hit> {
        let post = self.meet_post(ball, self.ball_radius, POST_BOUNCE);
        let is_in_mouth = before.y.abs() < self.goal_half_width;
        let (x, y, bounce) = match is_in_mouth {
            true if ball.x.abs() > self.half_width => {
                (self.half_width + self.goal_depth, self.goal_half_width, NET_BOUNCE)
            }
            true if ball.y.abs() < self.goal_half_width => {
                (f32::MAX, self.half_height, WALL_BOUNCE)
            }
            _ => (self.half_width, self.half_height, WALL_BOUNCE),
        };
        let corner = Point { x: x - self.ball_radius, y: y - self.ball_radius };
        let wall = ball.confine(corner * -1.0, corner, bounce);
        match (post > AUDIBLE_SPEED, wall > AUDIBLE_SPEED && bounce == WALL_BOUNCE) {
            (true, _) => Some(Hit::Post),
            (_, is_heard) => is_heard.then_some(Hit::Wall),
        }
    }

    pub(crate) fn hold_player(&self, player: &mut Disc) {
        self.meet_post(player, self.player_radius, 0.0);
        let beyond = self.run_off - self.player_radius;
        let corner = Point { x: self.half_width + beyond, y: self.half_height + beyond };
        player.confine(corner * -1.0, corner, 0.0);
    }

    /// Until the kick-off, keeps a player in their half. One who takes it may get round the ball.
    pub(crate) fn hold_back(&self, player: &mut Disc, team: Team, takes_it: bool) {
        let line = if takes_it { self.centre_radius / 2.0 } else { -self.player_radius };
        let (line, back) = (line * forward(team), -f32::MAX * forward(team));
        let corner = |x, y| Point { x, y };
        player.confine(corner(line.min(back), f32::MIN), corner(line.max(back), f32::MAX), 0.0);
        if !takes_it {
            player.meet(&mut Disc::default(), self.centre_radius + self.player_radius, 1.0, 0.0);
        }
    }
}
