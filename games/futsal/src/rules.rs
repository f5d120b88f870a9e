//! One tick: kicks, running and collisions, and then goals and the clock.

use kickabout_game::{Point, TICKS_PER_SECOND, Team};

use crate::disc::{
    BALL_KEEPS, BALL_SPEED_GRID, GRIP, MOST_BALL_SPEED, MOST_PLAYER_SPEED, PLAYER_SPEED_GRID,
};
use crate::pitch::{Hit, WALL_BOUNCE};
use crate::{Disc, Leg, Phase, Pitch, Player, State};

const MINUTE_TICKS: u16 = 60 * TICKS_PER_SECOND as u16;
/// After this long with no golden goal, the match is drawn.
pub const GOLDEN_TICKS: u16 = 5 * MINUTE_TICKS;
const COUNTDOWN_TICKS: u8 = 180;
/// After this the ball is anyone's.
pub const KICK_OFF_TICKS: u8 = 240;
/// Longer than any input may be late.
pub const DEAD_TICKS: u8 = 14;
const GOAL_TICKS: u8 = 75;
const REPLAY_TICKS: u8 = 210;
/// From one of a player's kicks to their next.
pub const KICK_TICKS: u8 = 12;

pub const RUN_SPEED: f32 = 2.75;
/// Holding the button has a price, or nobody would let go of it.
const READY_SPEED: f32 = 2.1;
const KICK_SPEED: f32 = 6.5;
/// How much further a fresh press reaches. The ball may not be quite where the player saw it.
const LUNGE_PX: f32 = 7.0;
/// For this long after a kick, an opponent's press still finds the ball where it lay.
const CHALLENGE_TICKS: u8 = 6;
/// The ball's share of a push between it and a player, who has three times its mass.
const BALL_SHARE: f32 = 0.75;
const BALL_BOUNCE: f32 = 0.15;
const PLAYER_BOUNCE: f32 = 0.3;
/// A faster ball that glances off a player is still its kicker's.
const DRIBBLE_SPEED: f32 = 3.0;

/// The sizes are in the view, since they depend on the teams'.
pub const CONSTANTS: &[(&str, f32)] = &[
    ("run_speed", RUN_SPEED),
    ("ready_speed", READY_SPEED),
    ("grip", GRIP),
    ("kick_speed", KICK_SPEED),
    ("kick_ticks", KICK_TICKS as f32),
    ("lunge", LUNGE_PX),
    ("ball_keeps", BALL_KEEPS),
    ("max_ball_speed", MOST_BALL_SPEED),
    ("wall_bounce", WALL_BOUNCE),
];

impl Phase {
    pub(crate) fn players_obey(self) -> bool {
        !matches!(self, Phase::Countdown | Phase::Replay | Phase::Over)
    }
}

impl State {
    /// `teams` is by seat. The first seat's team kicks off.
    pub fn new(teams: &[Team], goals: u8, minutes: u16) -> State {
        let mut state = State {
            pitch: Pitch::new(teams.len() as u8 / 2),
            players: teams.iter().map(|&team| Player { team, ..Player::default() }).collect(),
            ball: Disc::default(),
            phase: Phase::Countdown,
            timer: COUNTDOWN_TICKS,
            clock: minutes * MINUTE_TICKS,
            golden: false,
            scores: [0, 0],
            goals,
            kicking_off: teams.first().copied().unwrap_or(0),
            scorer: None,
            last_touch: 0,
            bounces: 0,
            post_hits: 0,
            kick_offs: 0,
        };
        state.line_up();
        state
    }

    pub(crate) fn leader(&self) -> Option<Team> {
        (self.scores[0] != self.scores[1]).then_some(Team::from(self.scores[1] > self.scores[0]))
    }

    /// Each player's input must be in their `stick`.
    pub(crate) fn tick(&mut self) {
        if self.phase.players_obey() {
            self.kick();
            self.move_all();
        }
        if self.phase == Phase::KickOff && self.ball != Disc::default() {
            self.enter(Phase::Play, 0);
        }
        if self.phase == Phase::Play { self.judge_play() } else { self.run_timer() }
    }

    /// Before anything moves, so that a kick meets the ball where the player saw it. Kicks in the
    /// same tick add up, so that no seat comes first.
    fn kick(&mut self) {
        self.players.iter_mut().for_each(|it| it.cooldown = it.cooldown.saturating_sub(1));
        let (ball, challenged) = (self.ball, [0, 1].map(|team| self.just_kicked_from(1 - team)));
        for (seat, player) in (0..).zip(&mut self.players) {
            let is_fresh = player.leg == Leg::Rest;
            player.leg = match player.leg {
                _ if !player.stick.button() => Leg::Rest,
                Leg::Rest => Leg::Ready,
                leg => leg,
            };
            let stretch = if is_fresh { LUNGE_PX } else { 0.0 };
            let challenge = challenged[usize::from(player.team)].filter(|_| is_fresh);
            let mut places = [Some(ball.place()), challenge].into_iter().flatten();
            if player.leg == Leg::Ready
                && player.cooldown == 0
                && let Some(place) =
                    places.find(|&it| self.pitch.shortfall(&player.disc, it) <= stretch)
            {
                let away = (place - player.disc.place()).direction_or(Point::UP);
                // A ball that comes at the player leaves as briskly as one that lies still.
                let strength = KICK_SPEED - ball.speed().dot(away).min(0.0);
                self.ball = Disc::new(ball.place(), self.ball.speed() + away * strength);
                (player.leg, player.cooldown) = (Leg::Spent, KICK_TICKS);
                (player.kicks, self.last_touch) = (player.kicks.wrapping_add(1), seat);
            }
        }
    }

    /// Where the ball lay, if that team has kicked it too lately for anyone to have seen.
    fn just_kicked_from(&self, team: Team) -> Option<Point> {
        let cooldown =
            self.players.iter().filter(|it| it.team == team).map(|it| it.cooldown).max()?;
        let ticks = KICK_TICKS.saturating_sub(cooldown);
        (ticks <= CHALLENGE_TICKS).then(|| self.ball.place() - self.ball.speed() * f32::from(ticks))
    }

    fn move_all(&mut self) {
        let (pitch, ball_before) = (self.pitch, self.ball.place());
        self.ball.roll();
        for player in &mut self.players {
            let speed = if player.leg == Leg::Ready { READY_SPEED } else { RUN_SPEED };
            player.disc.run(player.stick.push() * speed);
        }
        let mut rest = &mut self.players[..];
        while let Some((player, others)) = rest.split_first_mut() {
            for other in others.iter_mut() {
                player.disc.meet(&mut other.disc, 2.0 * pitch.player_radius, 0.5, PLAYER_BOUNCE);
            }
            rest = others;
        }
        for (seat, Player { disc, team, .. }) in (0..).zip(&mut self.players) {
            let is_slow = self.ball.speed().length() < DRIBBLE_SPEED;
            if self.ball.meet(disc, pitch.contact(), BALL_SHARE, BALL_BOUNCE).is_some() && is_slow {
                self.last_touch = seat;
            }
            if self.phase == Phase::KickOff {
                pitch.hold_back(disc, *team, *team == self.kicking_off);
            }
            pitch.hold_player(disc);
            disc.snap(PLAYER_SPEED_GRID, MOST_PLAYER_SPEED);
        }
        match pitch.hold_ball(&mut self.ball, ball_before) {
            Some(Hit::Wall) => self.bounces = self.bounces.wrapping_add(1),
            Some(Hit::Post) => self.post_hits = self.post_hits.wrapping_add(1),
            None => {}
        }
        self.ball.snap(BALL_SPEED_GRID, MOST_BALL_SPEED);
    }

    fn judge_play(&mut self) {
        self.clock = self.clock.saturating_sub(1);
        if let Some(team) = self.pitch.goal_with(&self.ball) {
            (self.kicking_off, self.scorer) = (team, Some(self.last_touch));
            self.enter(Phase::Dead, DEAD_TICKS);
        } else if self.clock == 0 && self.leader().is_none() && !self.golden {
            (self.golden, self.clock) = (true, GOLDEN_TICKS);
        } else if self.clock == 0 {
            self.enter(Phase::Dead, DEAD_TICKS);
        }
    }

    fn run_timer(&mut self) {
        self.timer = self.timer.saturating_sub(1);
        match self.phase {
            _ if self.timer > 0 => {}
            Phase::Countdown => self.enter(Phase::KickOff, KICK_OFF_TICKS),
            Phase::KickOff => self.enter(Phase::Play, 0),
            Phase::Dead if self.scorer.is_none() => self.enter(Phase::Over, 0),
            Phase::Dead => {
                let score = &mut self.scores[usize::from(self.kicking_off == 0)];
                *score = score.saturating_add(1);
                self.enter(Phase::Goal, GOAL_TICKS);
            }
            Phase::Goal => self.enter(Phase::Replay, REPLAY_TICKS),
            Phase::Replay if self.is_won() => self.enter(Phase::Over, 0),
            Phase::Replay => {
                self.line_up();
                self.kick_offs = self.kick_offs.wrapping_add(1);
                self.enter(Phase::KickOff, KICK_OFF_TICKS);
            }
            Phase::Play | Phase::Over => {}
        }
    }

    fn is_won(&self) -> bool {
        let is_time = self.golden || self.clock == 0;
        self.scores.contains(&self.goals) || (is_time && self.leader().is_some())
    }

    /// Where the player in `seat` starts.
    pub(crate) fn home(&self, seat: usize) -> Point {
        let team = self.players[seat].team;
        self.pitch.home(team, self.players[..seat].iter().filter(|it| it.team == team).count())
    }

    fn line_up(&mut self) {
        (self.ball, self.scorer) = (Disc::default(), None);
        for seat in 0..self.players.len() {
            self.players[seat].disc = Disc::new(self.home(seat), Point::default());
            self.players[seat].disc.snap(PLAYER_SPEED_GRID, 0.0);
        }
    }

    fn enter(&mut self, phase: Phase, ticks: u8) {
        (self.phase, self.timer) = (phase, ticks);
    }
}
