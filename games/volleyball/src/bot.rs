//! A player with human faults: it notices a touch late, and stands a little off.

use super::physics::NET_TOP_Y;
use super::shot::{self, Shot};
use super::{Phase, State};
use kickabout_game::{Keys, Level, Point, RealtimeBot, Rng, Seat};

/// A bounce within this distance of the net's cap is hard to foresee, so it needs a new plan.
const NEAR_CAP: f32 = 90.0;
/// The time that a bot takes before it serves, beyond its reaction.
const SERVE_WAIT_TICKS: u32 = 35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    /// From a touch to the first step towards the new flight.
    pub reaction_ticks: u32,
    /// The most that it stands off its mark for a slow ball, in pixels. Fast balls double it.
    pub aim_error: f32,
    /// How high it plays: 0 stays on the ground except to serve, and 3 smashes from the top.
    pub jump_heights: usize,
    /// Whether it likes to spend a first touch on lifting the ball near the net.
    pub sets_up: bool,
    /// From 0 to 1: how much it cares to leave the opponent no time.
    pub cunning: f32,
    /// How much worse a shot it may pick for the sake of variety. A safe return is worth 100.
    pub whim: f32,
}

impl From<Level> for Skill {
    fn from(level: Level) -> Skill {
        let (reaction_ticks, aim_error, jump_heights, sets_up, cunning, whim) = match level {
            Level::Easy => (22, 44.0, 0, false, 0.0, 20.0),
            Level::Normal => (16, 33.0, 2, false, 0.5, 20.0),
            Level::Hard => (10, 15.0, 3, true, 1.0, 12.0),
        };
        Skill { reaction_ticks, aim_error, jump_heights, sets_up, cunning, whim }
    }
}

pub struct Bot {
    skill: Skill,
    seat: usize,
    rng: Rng,
    /// The phase, serves and hits last seen. A change starts a new flight.
    flight: Option<(Phase, u8, [u8; 4])>,
    bounces: u8,
    ticks_to_plan: Option<u32>,
    /// `None` until its first plan.
    shot: Option<Shot>,
}

impl Bot {
    pub fn with_skill(skill: Skill, seat: Seat, rng: Rng) -> Bot {
        let seat = seat.into();
        Bot { skill, seat, rng, flight: None, bounces: 0, ticks_to_plan: None, shot: None }
    }

    fn watch(&mut self, view: &State) {
        let hits = std::array::from_fn(|seat| view.blobs.get(seat).map_or(0, |blob| blob.hits));
        let flight = Some((view.phase, view.serves, hits));
        let near_cap = (view.ball.x - view.court.net_x()).abs() < NEAR_CAP
            && (view.ball.y - NET_TOP_Y).abs() < NEAR_CAP;
        if flight != self.flight {
            let wait = if view.phase == Phase::Serve { SERVE_WAIT_TICKS } else { 0 };
            self.ticks_to_plan = Some(self.skill.reaction_ticks.saturating_add(wait));
            self.shot = self.shot.map(|shot| Shot::stand_at(shot.x));
        } else if view.bounces != self.bounces && near_cap {
            self.ticks_to_plan.get_or_insert(self.skill.reaction_ticks);
        }
        (self.flight, self.bounces) = (flight, view.bounces);
    }

    fn plan(&mut self, view: &State) -> Shot {
        let in_play = matches!(view.phase, Phase::Serve | Phase::Rally);
        let chosen = in_play.then(|| shot::choose(view, self.seat, &self.skill, &mut self.rng));
        let Some(shot) = chosen.flatten() else { return shot::waiting_place(view, self.seat) };
        // A hanging ball is easy to judge, and one that comes across fast is hard.
        let difficulty = match view.phase {
            Phase::Serve => 0.25,
            _ => 1.0 + (view.ball.vx.abs() / 16.0).min(1.0),
        };
        let error = (self.rng.unit() - self.rng.unit()) * self.skill.aim_error * difficulty;
        Shot { x: shot.x + error, ..shot }
    }
}

impl RealtimeBot<State> for Bot {
    type Plan = ();

    fn new(level: Level, seat: Seat, rng: Rng) -> Bot {
        Bot::with_skill(level.into(), seat, rng)
    }

    fn input(&mut self, view: &State) -> Keys {
        self.watch(view);
        if self.ticks_to_plan == Some(0) {
            self.shot = Some(self.plan(view));
        }
        self.ticks_to_plan = self.ticks_to_plan.and_then(|ticks| ticks.checked_sub(1));
        let shot = self.shot.unwrap_or_else(|| Shot::stand_at(view.home_x(self.seat)));
        shot.keys(&view.blobs[self.seat], &view.ball, view.phase == Phase::Serve)
    }

    fn at_a_screen(seat: Seat, rng: Rng) -> Bot {
        Bot::with_skill(Skill { reaction_ticks: 12, ..Level::Normal.into() }, seat, rng)
    }

    fn imagine(&self, view: &mut State, ball: Option<Point>, keys_in_flight: &[Keys]) {
        if let Some(Point { x, y }) = ball {
            (view.ball.x, view.ball.y) = (x, y);
        }
        let blob = &mut view.blobs[self.seat];
        for &keys in keys_in_flight.iter().filter(|_| view.phase.blobs_obey()) {
            blob.advance(view.court, keys);
            blob.keys = keys;
        }
    }
}
