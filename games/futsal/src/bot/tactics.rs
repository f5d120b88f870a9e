//! Who goes for the ball, where they send it, and where the others stand.

use kickabout_game::{Point, Rng};

use super::Skill;
use crate::pitch::{WALL_BOUNCE, forward};
use crate::rules::{KICK_OFF_TICKS, RUN_SPEED};
use crate::{Disc, Phase, Player, State};

const HORIZON_TICKS: usize = 90;
const COURTESY_TICKS: u8 = 60;
const SHOT_RANGE: f32 = 330.0;
const PASS_RANGE: std::ops::Range<f32> = 90.0..400.0;
/// An opponent who is this near the ball leaves no time to take aim.
const PRESSED_PX: f32 = 36.0;
/// With no opponent this near, there is room to run with the ball.
const ROOM_PX: f32 = 110.0;
/// A lane this wide, for each pixel of the way, is safe from one who steps in.
const OPEN_LANE: f32 = 0.3;

#[derive(Clone, Copy)]
pub enum Task {
    Wait,
    Hold(Point),
    /// Stay between the ball and the own goal.
    Guard,
    /// Get between the ball and the own goal, and then close in.
    Block,
    /// Run the ball towards this place.
    Carry(Point),
    Kick(Point),
}

/// A view as one player reads it.
pub struct Situation<'a> {
    pub view: &'a State,
    pub seat: usize,
    /// As they believe it to be.
    pub ball: Disc,
}

/// The ball now and in each coming tick, if nobody touches it.
fn path(view: &State, ball: Disc) -> impl Iterator<Item = Disc> {
    std::iter::successors(Some(ball), |before| {
        let mut ball = *before;
        ball.roll();
        view.pitch.hold_ball(&mut ball, before.place());
        Some(ball)
    })
}

impl Situation<'_> {
    pub fn own(&self) -> &Disc {
        &self.view.players[self.seat].disc
    }

    fn forward(&self) -> f32 {
        forward(self.view.players[self.seat].team)
    }

    fn team(&self, is_own: bool) -> impl Iterator<Item = (usize, &Player)> {
        let team = self.view.players[self.seat].team;
        self.view.players.iter().enumerate().filter(move |(_, it)| (it.team == team) == is_own)
    }

    fn nearest_opponent(&self, place: Point) -> f32 {
        self.team(false).map(|(_, it)| (it.disc.place() - place).length()).fold(f32::MAX, f32::min)
    }

    pub fn is_pressed(&self) -> bool {
        let is_near_goal = (self.view.ball.place() - self.own_goal()).length() < SHOT_RANGE / 2.0;
        is_near_goal || self.nearest_opponent(self.view.ball.place()) < PRESSED_PX
    }

    fn own_goal(&self) -> Point {
        Point { x: -self.forward() * self.view.pitch.half_width, y: 0.0 }
    }

    /// In how many ticks a player can be at the ball, and where.
    pub fn meeting(&self, player: &Disc) -> (f32, Point) {
        let from = player.place() + player.speed() * 4.0;
        let ticks_to =
            |ball: &Disc| ((ball.place() - from).length() - self.view.pitch.contact()) / RUN_SPEED;
        let mut path = path(self.view, self.ball).enumerate();
        let found =
            path.find(|(tick, ball)| ticks_to(ball) <= *tick as f32 || *tick == HORIZON_TICKS);
        found.map_or_else(Default::default, |(tick, ball)| {
            (ticks_to(&ball).max(tick as f32), ball.place())
        })
    }

    /// Where a keeper stands: a little way out, towards where the ball will be.
    pub fn goal_mouth(&self) -> Point {
        let ball = self.ball.place() + self.ball.speed() * 8.0;
        self.own_goal() + (ball - self.own_goal()).at_most(self.view.pitch.goal_half_width * 0.7)
    }

    /// On the way from the ball to the own goal: the nearer to the ball, the less it is off that way.
    pub fn blocking_place(&self) -> Point {
        let ball = self.ball.place() + self.ball.speed() * 10.0;
        let (way, offset) = (self.own_goal() - ball, self.own().place() - ball);
        let off_the_way =
            (offset - way.direction() * offset.dot(way.direction()).max(0.0)).length();
        ball + way.at_most(offset.length() * 0.5 + off_the_way * 1.5)
    }

    /// Whether an opponent will be at the ball well before this player.
    fn is_beaten(&self) -> bool {
        let ticks = self.meeting(self.own()).0;
        self.team(false).any(|(_, opponent)| self.meeting(&opponent.disc).0 + 8.0 < ticks)
    }

    fn has_possession(&self) -> bool {
        let soonest = |is_own| {
            self.team(is_own).map(|(_, it)| self.meeting(&it.disc).0).fold(f32::MAX, f32::min)
        };
        soonest(true) < soonest(false)
    }

    /// Whether a kick that way would only hit an opponent.
    pub fn is_blocked(&self, way: Point) -> bool {
        let ball = self.view.ball.place();
        self.nearest_opponent(ball + way * PRESSED_PX) < self.view.pitch.contact() * 0.8
    }

    /// Whoever starts furthest back, in a team that can spare one.
    fn is_keeper(&self, seat: usize) -> bool {
        self.view.pitch.team_size >= 3 && self.team(true).last().is_some_and(|(it, _)| it == seat)
    }

    pub fn task(&self, skill: &Skill, rng: &mut Rng) -> Task {
        let team = self.view.players[self.seat].team;
        if self.view.phase == Phase::KickOff && self.view.kicking_off != team {
            let is_alone = self.view.pitch.team_size == 1;
            return if is_alone { Task::Block } else { Task::Hold(self.view.home(self.seat)) };
        }
        // A team-mate may be a person, who gets the first go.
        if self.view.timer > KICK_OFF_TICKS - COURTESY_TICKS && self.view.pitch.team_size > 1 {
            return Task::Wait;
        }
        let cost = |(seat, player): (usize, &Player)| {
            let (ticks, place) = self.meeting(&player.disc);
            let is_beyond = (player.disc.x - place.x) * self.forward() > 0.0;
            let leaves_goal =
                self.is_keeper(seat) && (place - self.own_goal()).length() > SHOT_RANGE / 2.0;
            (
                ticks + if is_beyond { 14.0 } else { 0.0 } + if leaves_goal { 60.0 } else { 0.0 },
                seat,
            )
        };
        let first = self.team(true).map(cost).min_by(|a, b| a.0.total_cmp(&b.0));
        match first {
            Some((_, seat)) if seat == self.seat && self.is_beaten() => Task::Block,
            Some((_, seat)) if seat == self.seat => self.with_the_ball(skill, rng),
            _ if self.is_keeper(self.seat) => Task::Guard,
            _ => Task::Hold(self.position()),
        }
    }

    /// Its place in the formation, which follows the ball up the pitch, and closes up in defence.
    fn position(&self) -> Point {
        let (pitch, ball, home) = (self.view.pitch, self.ball.place(), self.view.home(self.seat));
        let progress = ball.x * self.forward() / pitch.half_width;
        if pitch.team_size == 2 && self.has_possession() && progress > -0.3 {
            let x = (progress + 0.25).min(0.65) * pitch.half_width * self.forward();
            return Point { x, y: (pitch.half_height * 0.5).copysign(-ball.y) };
        } else if pitch.team_size == 2 {
            return self.own_goal() + (ball - self.own_goal()) * (0.42 + 0.22 * progress);
        }
        let back = -home.x * self.forward() / pitch.half_width;
        let x = (0.5 - 1.45 * back + 0.55 * progress).clamp(-0.8, 0.75);
        let y = home.y * (0.8 + 0.2 * progress) + ball.y * 0.3;
        Point { x: x * pitch.half_width * self.forward(), y }
    }

    /// How far the nearest opponent is from the way to `target`, for each pixel that the ball has
    /// gone by then.
    fn lane(&self, from: Point, target: Point) -> f32 {
        let (way, length) = ((target - from).direction(), (target - from).length());
        let width = |(_, opponent): (usize, &Player)| {
            let offset = opponent.disc.place() - from;
            let along = offset.dot(way).clamp(1.0, length.max(1.0));
            ((offset - way * along).length() - self.view.pitch.contact()) / along
        };
        self.team(false).map(width).fold(1.0, f32::min)
    }

    fn with_the_ball(&self, skill: &Skill, rng: &mut Rng) -> Task {
        let (from, goal) = (self.meeting(self.own()).1, self.own_goal() * -1.0);
        let best = |worth: &dyn Fn(Point) -> f32, places: &mut dyn Iterator<Item = Point>| {
            places.map(|place| (worth(place), place)).max_by(|a, b| a.0.total_cmp(&b.0))
        };
        let inside_post = self.view.pitch.goal_half_width * 0.72;
        let mut corners = [-inside_post, 0.0, inside_post].map(|y| Point { y, ..goal }).into_iter();
        let (shot_lane, shot) =
            best(&|it| self.lane(from, it), &mut corners).unwrap_or((0.0, goal));

        let to_goal = |place: Point| (goal - place).length();
        let mates = self.team(true).filter(|&(seat, _)| seat != self.seat && skill.passes);
        let mut open =
            mates.map(|(_, it)| it.disc.place() + it.disc.speed() * 15.0).filter(|&it| {
                PASS_RANGE.contains(&(it - from).length()) && self.lane(from, it) > OPEN_LANE
            });
        let pass = best(&|it| to_goal(from) - to_goal(it), &mut open);

        let mirrored = self.view.pitch.half_height * (1.0 + 1.0 / WALL_BOUNCE);
        let off_the_wall = Point { y: mirrored.copysign(from.y), ..goal };
        let has_room = self.nearest_opponent(from) > ROOM_PX;
        let target = match pass {
            _ if to_goal(from) < SHOT_RANGE && (shot_lane > 0.05 || pass.is_none()) => shot,
            Some((gain, mate)) if gain > if has_room { 80.0 } else { -40.0 } => mate,
            _ if has_room => return Task::Carry(goal),
            _ if shot_lane > 0.0 || self.lane(from, off_the_wall) < 0.05 => shot,
            _ => off_the_wall,
        };
        let (way, error) = (target - from, (rng.unit() - rng.unit()) * skill.aim_error);
        Task::Kick(target + Point { x: -way.y, y: way.x } * error)
    }
}
