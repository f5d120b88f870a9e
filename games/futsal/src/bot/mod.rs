//! A player with human faults: it sees the ball late, and kicks a little off. Now and then it
//! chooses a task, and in each tick it steers for that.

mod tactics;

use std::collections::VecDeque;

use kickabout_game::{Level, Point, RealtimeBot, RealtimeGame, Rng, Seat, Stick};

use self::tactics::{Situation, Task};
use crate::pitch::forward;
use crate::rules::RUN_SPEED;
use crate::{Disc, Leg, Phase, State};

/// It feels a ball that is this near, and so knows where that is at once.
const FEEL_PX: f32 = 42.0;
/// Once it has arrived, it stands until its place has moved this far.
const SETTLED_PX: f32 = 40.0;
const SLIP_PX: f32 = 220.0;

#[derive(Clone, Copy)]
struct Skill {
    /// How old its picture of the ball is, and how long it keeps to a task.
    reaction_ticks: usize,
    /// The most that its aim is off, for each pixel of the way.
    aim_error: f32,
    /// The least cosine between its aim and a kick that it takes.
    care: f32,
    /// The most that it pushes its stick.
    pace: f32,
    passes: bool,
}

impl From<Level> for Skill {
    fn from(level: Level) -> Skill {
        let (reaction_ticks, aim_error, care, pace, passes) = match level {
            Level::Easy => (26, 0.4, 0.75, 0.72, false),
            Level::Normal => (15, 0.18, 0.92, 0.88, true),
            Level::Hard => (6, 0.05, 0.975, 1.0, true),
        };
        Skill { reaction_ticks, aim_error, care, pace, passes }
    }
}

pub struct Bot {
    skill: Skill,
    seat: usize,
    rng: Rng,
    /// Oldest first.
    seen: VecDeque<Disc>,
    task: Task,
    ticks_to_think: usize,
    is_settled: bool,
    /// How far off its mark it stands in defence.
    slip: Point,
}

impl Bot {
    fn with_skill(skill: Skill, seat: Seat, rng: Rng) -> Bot {
        let (seen, task) = (VecDeque::new(), Task::Wait);
        Bot {
            skill,
            seat: seat.into(),
            rng,
            seen,
            task,
            ticks_to_think: 0,
            is_settled: false,
            slip: Point::default(),
        }
    }

    /// Where it thinks the ball is: as it was a reaction ago, rolled on.
    fn believe(&mut self, view: &State, own: &Disc) -> Disc {
        if view.phase != Phase::Play || (view.ball.place() - own.place()).length() < FEEL_PX {
            self.seen.clear();
        }
        if self.seen.len() > self.skill.reaction_ticks {
            self.seen.pop_front();
        }
        self.seen.push_back(view.ball);
        let (then, ticks) = (self.seen[0], (self.seen.len() - 1) as f32);
        let mut ball = Disc::new(then.place() + then.speed() * (ticks * 0.9), then.speed());
        view.pitch.hold_ball(&mut ball, then.place());
        ball
    }

    /// Pushes against its own momentum, so that it arrives rather than circles.
    fn steer(&self, own: &Disc, wanted: Point) -> Point {
        let wanted = wanted.at_most(RUN_SPEED * self.skill.pace);
        ((wanted + (wanted - own.speed()) * 1.5) * (1.0 / RUN_SPEED)).at_most(self.skill.pace)
    }

    fn hold(&mut self, own: &Disc, place: Point) -> Point {
        let way = place - own.place();
        self.is_settled = way.length() < SETTLED_PX * if self.is_settled { 1.0 } else { 0.3 };
        if self.is_settled { Point::default() } else { self.steer(own, way * 0.07) }
    }

    /// Gets behind the ball, round it if need be, and runs through it.
    fn play(&self, situation: &Situation, target: Point) -> Point {
        let own = situation.own();
        let meeting = situation.meeting(own).1;
        let (aim, from_ball) = ((target - meeting).direction(), own.place() - meeting);
        let across = Point { x: -aim.y, y: aim.x };
        let (behind, beside) = (-from_ball.dot(aim), from_ball.dot(across));
        let contact = situation.view.pitch.contact();
        let place = if behind < contact * 0.3 {
            meeting + across * (contact * 1.4).copysign(beside) - aim * (contact * 0.8)
        } else {
            meeting - aim * (contact * 0.6 + beside.abs() * 0.8).min(contact * 1.6)
        };
        self.steer(own, (place - own.place()).direction() * RUN_SPEED)
    }
}

impl RealtimeBot<State> for Bot {
    type Plan = ();

    fn new(level: Level, seat: Seat, rng: Rng) -> Bot {
        Bot::with_skill(level.into(), seat, rng)
    }

    fn input(&mut self, view: &State) -> Stick {
        let in_play = matches!(view.phase, Phase::KickOff | Phase::Play);
        let Some(player) = view.players.get(self.seat).filter(|_| in_play) else {
            self.ticks_to_think = self.skill.reaction_ticks;
            self.task = Task::Wait;
            return Stick::default();
        };
        let situation = Situation { view, seat: self.seat, ball: self.believe(view, &player.disc) };
        if self.ticks_to_think == 0 {
            self.task = situation.task(&self.skill, &mut self.rng);
            let y = (self.rng.unit() - 0.5) * (self.skill.aim_error + 0.1) * SLIP_PX;
            self.slip = self.slip * 0.8 + Point { x: 0.0, y };
            self.ticks_to_think = self.skill.reaction_ticks;
        }
        self.ticks_to_think -= 1;

        let away = (view.ball.place() - player.disc.place()).direction();
        let clears = away.x * forward(player.team) > 0.3 && situation.is_pressed();
        let cover = |place: Point| {
            self.steer(&player.disc, (place + self.slip - player.disc.place()) * 0.1)
        };
        let (push, is_aimed) = match self.task {
            Task::Wait => (Point::default(), false),
            Task::Guard => (cover(situation.goal_mouth()), false),
            Task::Block => (cover(situation.blocking_place()), false),
            Task::Hold(place) => (self.hold(&player.disc, place + self.slip), false),
            Task::Carry(target) => (self.play(&situation, target), false),
            Task::Kick(target) => {
                let is_aimed = away.dot((target - view.ball.place()).direction()) > self.skill.care;
                (self.play(&situation, target), is_aimed)
            }
        };
        let can_kick = player.leg != Leg::Spent
            && view.pitch.shortfall(&player.disc, view.ball.place()) <= 0.0;
        Stick::new(push, can_kick && (is_aimed || clears) && !situation.is_blocked(away))
    }

    fn at_a_screen(seat: Seat, rng: Rng) -> Bot {
        Bot::with_skill(Skill { reaction_ticks: 12, pace: 1.0, ..Level::Normal.into() }, seat, rng)
    }

    fn imagine(&self, view: &mut State, ball: Option<Point>, in_flight: &[Stick]) {
        view.ball = Disc::new(ball.unwrap_or(view.ball.place()), view.ball.speed());
        for &stick in in_flight {
            State::guess(view, Some((self.seat as Seat, stick)));
        }
    }
}
