//! Serves, touches and points.

use super::physics::{STANDING_Y, home_x, side_of};
use super::{Ball, Blob, Phase, State};
use kickabout_game::{Keys, Seat};

pub const COUNTDOWN_TICKS: u16 = 180;
/// How long a serve hangs before it drops.
pub const SERVE_TICKS: u16 = 480;
/// A new ball cannot be touched at first, since a blob may happen to be where it appears.
pub const SERVE_GRACE_TICKS: u16 = 30;
/// From the end of a rally to the point: longer than any input may be late.
pub const DOWN_TICKS: u16 = 14;
/// From the end of a rally to the next serve.
pub const PAUSE_TICKS: u16 = 60;
pub const MAX_TOUCHES: u8 = 3;
/// This score wins with any lead, which bounds a deuce.
pub const MAX_SCORE: u16 = 999;

/// Contacts closer together than this are one touch.
pub(super) const TOUCH_TICKS: u8 = 9;
const SERVE_Y: f32 = 300.0;
pub(super) const USED_KEYS: Keys = Keys::LEFT.with(Keys::RIGHT).with(Keys::UP);

/// Advances a match by one tick. The server and the browser both run it, and agree bit for bit.
pub fn step_physics(state: &State, keys: [Keys; 2]) -> State {
    let mut next = *state;
    for (seat, (blob, keys)) in (0..).zip(next.blobs.iter_mut().zip(keys)) {
        blob.keys = keys & USED_KEYS;
        blob.cooldown = blob.cooldown.saturating_sub(1);
        blob.advance(seat, if state.phase.blobs_obey() { keys } else { Keys::NONE });
    }
    if !matches!(state.phase, Phase::Countdown | Phase::Serve) && next.ball.advance() {
        next.bounces = next.bounces.wrapping_add(1);
    }
    if state.phase == Phase::Rally && next.ball.is_grounded() {
        next.end_rally(side_of(next.ball.x));
    } else if state.ball_is_playable() {
        next.play_ball();
    }
    if next.phase == state.phase {
        next.run_timer();
    }
    next
}

impl Phase {
    pub(super) fn blobs_obey(self) -> bool {
        !matches!(self, Phase::Countdown | Phase::Over)
    }
}

impl State {
    /// The first tick of the countdown. Seat 0 serves first.
    pub fn new(points: u8, win_by: u8) -> State {
        let blob = |seat| Blob {
            x: home_x(seat),
            y: STANDING_Y,
            vy: 0.0,
            keys: Keys::NONE,
            touches: 0,
            hits: 0,
            cooldown: 0,
        };
        State {
            ball: hanging_ball(0),
            blobs: [blob(0), blob(1)],
            phase: Phase::Countdown,
            timer: COUNTDOWN_TICKS,
            scores: [0, 0],
            server: 0,
            serves: 0,
            bounces: 0,
            points,
            win_by,
        }
    }

    /// Whether a contact in the next tick is a touch.
    pub(super) fn ball_is_playable(&self) -> bool {
        self.phase == Phase::Rally
            || (self.phase == Phase::Serve && self.timer <= SERVE_TICKS - SERVE_GRACE_TICKS)
    }

    fn play_ball(&mut self) {
        // Over the net both blobs can reach the ball. It goes to the one whose half it is in.
        let near = side_of(self.ball.x);
        let hit = |seat: Seat| Some((seat, self.blobs[usize::from(seat)].hit(&self.ball)?));
        let Some((seat, ball)) = hit(near).or_else(|| hit(1 - near)) else { return };
        self.ball = ball;
        self.enter(Phase::Rally, 0);
        self.blobs[usize::from(1 - seat)].touches = 0;
        let blob = &mut self.blobs[usize::from(seat)];
        if blob.cooldown == 0 {
            blob.touches += 1;
            blob.hits = blob.hits.wrapping_add(1);
        }
        blob.cooldown = TOUCH_TICKS;
        if blob.touches > MAX_TOUCHES {
            self.end_rally(seat);
        }
    }

    fn end_rally(&mut self, loser: Seat) {
        self.server = 1 - loser;
        self.enter(Phase::Down, DOWN_TICKS);
    }

    fn run_timer(&mut self) {
        self.timer = self.timer.saturating_sub(1);
        if self.timer > 0 {
            return;
        }
        match self.phase {
            Phase::Countdown => self.enter(Phase::Serve, SERVE_TICKS),
            Phase::Serve => self.enter(Phase::Rally, 0),
            Phase::Down => {
                self.scores[usize::from(self.server)] += 1;
                self.enter(Phase::Point, PAUSE_TICKS - DOWN_TICKS);
            }
            Phase::Point if self.is_won() => self.enter(Phase::Over, 0),
            Phase::Point => self.serve(),
            Phase::Rally | Phase::Over => {}
        }
    }

    fn is_won(&self) -> bool {
        let [own, other] =
            [self.server, 1 - self.server].map(|seat| self.scores[usize::from(seat)]);
        own >= MAX_SCORE || (own >= self.points.into() && own >= other + u16::from(self.win_by))
    }

    fn serve(&mut self) {
        self.ball = hanging_ball(self.server);
        self.serves = self.serves.wrapping_add(1);
        for blob in &mut self.blobs {
            blob.touches = 0;
        }
        self.enter(Phase::Serve, SERVE_TICKS);
    }

    fn enter(&mut self, phase: Phase, ticks: u16) {
        (self.phase, self.timer) = (phase, ticks);
    }
}

fn hanging_ball(server: Seat) -> Ball {
    Ball { x: home_x(server), y: SERVE_Y, vx: 0.0, vy: 0.0 }
}
