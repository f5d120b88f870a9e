//! How a bot chooses its next touch: it imagines a few dozen, and takes one that ends well.

use super::physics::{BALL_GRAVITY, Court, STANDING_Y, WALK_SPEED};
use super::{Ball, Blob, MAX_TOUCHES, Phase, Skill, State};
use kickabout_game::{Keys, Rng};

/// Longer than any flight that stays clear of the net's cap.
const HORIZON_TICKS: usize = 120;
/// The height of a ball that meets a standing blob's head.
const HEADER_Y: f32 = STANDING_Y - 65.0;
/// From the lowest touch to the highest: the ball's height, and the ticks a jump takes to it.
const JUMPS: [Jump; 3] = [
    Jump { ball_y: 290.0, lead_ticks: 6.0 },
    Jump { ball_y: 215.0, lead_ticks: 13.0 },
    Jump { ball_y: 160.0, lead_ticks: 21.0 },
];
/// How many places to stand are tried under the ball, one step apart.
const STANCES: usize = 19;
/// A set should come down this far from the net.
const SET_DISTANCE: f32 = 110.0;
const TURN_ABOUT_PX: f32 = 120.0;

// What a touch is worth. Bonuses are counted in the opponent's ticks.
const MISS: f32 = -100.0;
const KEEP_UP: f32 = 20.0;
const OVER_THE_NET: f32 = 100.0;
const SET: f32 = 140.0;
const SMASH_BONUS: f32 = 50.0;
/// An opponent with this long to spare is under no pressure.
const AMPLE_TICKS: f32 = 50.0;
/// A touch that lifts the ball less than this is a smash.
const SMASH_VY: f32 = -3.0;

/// Where to stand, and whether to jump.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shot {
    pub x: f32,
    pub jump: Option<Jump>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Jump {
    ball_y: f32,
    lead_ticks: f32,
}

impl Shot {
    pub fn stand_at(x: f32) -> Shot {
        Shot { x, jump: None }
    }

    /// Steers by where things are now, so a late or inexact picture only blurs the aim.
    pub fn keys(&self, blob: &Blob, ball: &Ball, hanging: bool) -> Keys {
        let gap = self.x - blob.x;
        let walk = match gap {
            gap if gap > WALK_SPEED * 0.6 => Keys::RIGHT,
            gap if gap < WALK_SPEED * -0.6 => Keys::LEFT,
            _ => Keys::NONE,
        };
        let jumps = self.jump.is_some_and(|jump| {
            if hanging {
                gap.abs() < WALK_SPEED * 2.0
            } else if blob.is_standing() {
                let ticks = ticks_to_fall(ball, jump.ball_y);
                (jump.lead_ticks - 4.0..=jump.lead_ticks).contains(&ticks)
            } else {
                blob.keys.has(Keys::UP) || ticks_to_fall(ball, jump.ball_y) <= jump.lead_ticks
            }
        });
        if jumps { walk | Keys::UP } else { walk }
    }
}

/// Negative when the ball will not come down through `y`.
fn ticks_to_fall(ball: &Ball, y: f32) -> f32 {
    let square = ball.vy * ball.vy + 2.0 * BALL_GRAVITY * (y - ball.y);
    if square < 0.0 { -1.0 } else { (square.sqrt() - ball.vy) / BALL_GRAVITY }
}

/// The ball on each coming tick, if nobody touches it.
fn flight(court: Court, mut ball: Ball) -> impl Iterator<Item = Ball> {
    let next = move || {
        (!ball.is_grounded()).then(|| {
            ball.advance(court);
            ball
        })
    };
    std::iter::from_fn(next).take(HORIZON_TICKS)
}

fn has_fallen_to(ball: &Ball, y: f32) -> bool {
    ball.vy > 0.0 && ball.y >= y
}

/// The best touch for `seat`, or `None` when the ball is not coming.
pub(super) fn choose(view: &State, seat: usize, skill: &Skill, rng: &mut Rng) -> Option<Shot> {
    let hanging = view.phase == Phase::Serve;
    let path: Vec<Ball> = if hanging {
        vec![view.ball; HORIZON_TICKS]
    } else {
        flight(view.court, view.ball).collect()
    };
    let (landing_x, own) = (path.last()?.x, &view.blobs[seat]);
    if view.court.side_of(landing_x) != own.side {
        return None;
    }
    // Whoever has just had the ball leaves it to a partner who is nearly as near.
    let claim = |seat: usize| {
        let blob = &view.blobs[seat];
        ((landing_x - blob.x).abs() + f32::from(blob.touches) * TURN_ABOUT_PX, seat)
    };
    if view.partner(seat).is_some_and(|partner| claim(partner) < claim(seat)) {
        let is_at_the_back = (landing_x - view.court.net_x()).abs() > view.court.width / 4.0;
        let distance = if is_at_the_back { SET_DISTANCE } else { view.court.width / 3.0 };
        return Some(Shot::stand_at(view.court.off_net(own.side, distance)));
    }
    let planner = Planner { view, seat, skill, path: &path, hanging };
    let jumps = JUMPS.into_iter().take(if hanging { 1 } else { skill.jump_heights }).map(Some);
    let mut best = (MISS, Shot::stand_at(path.last()?.x));
    for jump in jumps.chain((!hanging).then_some(None)) {
        let y = jump.map_or(HEADER_Y, |jump| jump.ball_y);
        let Some(ball) = path.iter().find(|ball| hanging || has_fallen_to(ball, y)) else {
            continue;
        };
        let shots: [Shot; STANCES] = std::array::from_fn(|stance| Shot {
            x: ball.x + (stance as f32 - (STANCES / 2) as f32) * WALK_SPEED,
            jump,
        });
        let worths = shots.map(|shot| planner.worth(shot));
        // A shot is only as good as its neighbours, because the aim is never exact.
        for (shot, near) in shots[1..].iter().zip(worths.windows(3)) {
            let worth = near.iter().sum::<f32>() / 3.0 + rng.unit() * skill.whim;
            if worth > best.0 {
                best = (worth, *shot);
            }
        }
    }
    Some(best.1)
}

/// Where to wait for the opponents' touch. Of two, whoever is nearer the net stays there.
pub(super) fn waiting_place(view: &State, seat: usize) -> Shot {
    let Some(partner) = view.partner(seat) else { return Shot::stand_at(view.home_x(seat)) };
    let off_net = |seat: usize| ((view.blobs[seat].x - view.court.net_x()).abs(), seat);
    let is_in_front = off_net(seat) < off_net(partner);
    Shot::stand_at(view.home_x(if is_in_front { seat.min(partner) } else { seat.max(partner) }))
}

struct Planner<'a> {
    view: &'a State,
    seat: usize,
    skill: &'a Skill,
    path: &'a [Ball],
    hanging: bool,
}

impl Planner<'_> {
    fn worth(&self, shot: Shot) -> f32 {
        let mut blob = self.view.blobs[self.seat];
        let mut seen = &self.view.ball;
        for ball in self.path {
            let keys = shot.keys(&blob, seen, self.hanging);
            if keys != Keys::NONE || !blob.is_standing() {
                blob.advance(self.view.court, keys);
            }
            blob.keys = keys;
            if let Some(ball) = blob.hit(ball).filter(|ball| !ball.is_grounded()) {
                return self.worth_of_flight(ball, &blob);
            }
            seen = ball;
        }
        MISS
    }

    fn worth_of_flight(&self, ball: Ball, blob: &Blob) -> f32 {
        let landing = flight(self.view.court, ball)
            .enumerate()
            .find(|(_, ball)| has_fallen_to(ball, HEADER_Y));
        let Some((ticks, landing)) = landing else { return 0.0 };
        let (view, ticks) = (self.view, ticks as f32);
        let spare = |blob: &Blob| ticks - (landing.x - blob.x).abs() / WALK_SPEED;
        if view.court.side_of(landing.x) != blob.side {
            let spare_ticks = view.on_side(1 - blob.side).map(spare).fold(f32::MIN, f32::max);
            let bonus = if ball.vy > SMASH_VY { SMASH_BONUS } else { 0.0 };
            return OVER_THE_NET + self.skill.cunning * (AMPLE_TICKS - spare_ticks + bonus);
        }
        let (partner, touches) = (view.partner(self.seat), view.touches_of(blob.side));
        let spare_ticks = partner.map_or(f32::MIN, |it| spare(&view.blobs[it])).max(spare(blob));
        if touches + 1 >= MAX_TOUCHES || spare_ticks < 15.0 {
            return 0.0;
        }
        let off_the_mark =
            ((landing.x - view.court.net_x()).abs() - SET_DISTANCE).abs() / WALK_SPEED;
        let likes_to = self.skill.sets_up || partner.is_some();
        let is_set = likes_to && touches == 0 && !self.hanging && ticks > 60.0;
        if is_set { SET - off_the_mark } else { KEEP_UP - off_the_mark / 4.0 }
    }
}
