//! Serves, touches and points.

use super::physics::{Court, STANDING_Y};
use super::{Ball, Blob, Phase, State};
use kickabout_game::{Keys, Team};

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
/// From the net: where a serve hangs, and where one who plays alone starts.
const SERVE_DISTANCE: f32 = 200.0;
/// The same for the two of a team.
const PAIR_DISTANCES: [f32; 2] = [150.0, 360.0];
pub(super) const USED_KEYS: Keys = Keys::LEFT.with(Keys::RIGHT).with(Keys::UP);

/// Advances a match by one tick. The server and the browser both run it, and agree bit for bit.
pub fn step_physics(state: &State, keys: impl AsRef<[Keys]>) -> State {
    let mut next = *state;
    for (seat, blob) in next.blobs.iter_mut().enumerate() {
        let keys = keys.as_ref().get(seat).copied().unwrap_or_default();
        blob.keys = keys & USED_KEYS;
        blob.cooldown = blob.cooldown.saturating_sub(1);
        blob.advance(state.court, if state.phase.blobs_obey() { keys } else { Keys::NONE });
    }
    if !matches!(state.phase, Phase::Countdown | Phase::Serve) && next.ball.advance(state.court) {
        next.bounces = next.bounces.wrapping_add(1);
    }
    if state.phase == Phase::Rally && next.ball.is_grounded() {
        next.end_rally(state.court.side_of(next.ball.x));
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
    /// A duel.
    pub fn new(points: u8, win_by: u8) -> State {
        State::between(&[0, 1], points, win_by)
    }

    /// The first tick of the countdown. `sides` is by seat, and that of seat 0 serves first.
    pub fn between(sides: &[Team], points: u8, win_by: u8) -> State {
        let (court, server) =
            (if sides.len() > 2 { Court::DOUBLES } else { Court::DUEL }, sides[0]);
        let mut state = State {
            court,
            ball: hanging_ball(court, server),
            blobs: sides
                .iter()
                .map(|&side| Blob { side, y: STANDING_Y, ..Blob::default() })
                .collect(),
            phase: Phase::Countdown,
            timer: COUNTDOWN_TICKS,
            scores: [0, 0],
            server,
            serves: 0,
            bounces: 0,
            points,
            win_by,
        };
        (0..sides.len()).for_each(|seat| state.blobs[seat].x = state.home_x(seat));
        state
    }

    pub(super) fn partner(&self, seat: usize) -> Option<usize> {
        (0..self.blobs.len()).find(|&it| it != seat && self.blobs[it].side == self.blobs[seat].side)
    }

    /// Where the blob in `seat` starts.
    pub(super) fn home_x(&self, seat: usize) -> f32 {
        let in_pair = self.partner(seat).map(|partner| PAIR_DISTANCES[usize::from(partner < seat)]);
        self.court.off_net(self.blobs[seat].side, in_pair.unwrap_or(SERVE_DISTANCE))
    }

    pub(super) fn on_side(&self, side: Team) -> impl Iterator<Item = &Blob> {
        self.blobs.iter().filter(move |blob| blob.side == side)
    }

    /// In a row.
    pub fn touches_of(&self, side: Team) -> u8 {
        self.on_side(side).map(|blob| blob.touches).sum()
    }

    /// Whether a contact in the next tick is a touch.
    pub(super) fn ball_is_playable(&self) -> bool {
        self.phase == Phase::Rally
            || (self.phase == Phase::Serve && self.timer <= SERVE_TICKS - SERVE_GRACE_TICKS)
    }

    fn play_ball(&mut self) {
        // Of those who reach the ball, it goes to the nearest in the half that it is in.
        let near = self.court.side_of(self.ball.x);
        let hits = self.blobs.iter().enumerate().filter_map(|(seat, blob)| {
            let claim = (blob.side != near, (blob.x - self.ball.x).abs() as u16);
            Some((claim, seat, blob.hit(&self.ball)?))
        });
        let Some((_, seat, ball)) = hits.min_by_key(|&(claim, ..)| claim) else { return };
        self.ball = ball;
        self.enter(Phase::Rally, 0);
        let side = self.blobs[seat].side;
        self.blobs.iter_mut().filter(|blob| blob.side != side).for_each(|blob| blob.touches = 0);
        let is_new = self.on_side(side).all(|blob| blob.cooldown == 0);
        let blob = &mut self.blobs[seat];
        if is_new {
            blob.touches += 1;
            blob.hits = blob.hits.wrapping_add(1);
        }
        blob.cooldown = TOUCH_TICKS;
        if self.touches_of(side) > MAX_TOUCHES {
            self.end_rally(side);
        }
    }

    fn end_rally(&mut self, loser: Team) {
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
            [self.server, 1 - self.server].map(|side| self.scores[usize::from(side)]);
        own >= MAX_SCORE || (own >= self.points.into() && own >= other + u16::from(self.win_by))
    }

    fn serve(&mut self) {
        self.ball = hanging_ball(self.court, self.server);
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

fn hanging_ball(court: Court, server: Team) -> Ball {
    Ball { x: court.off_net(server, SERVE_DISTANCE), y: SERVE_Y, vx: 0.0, vy: 0.0 }
}
