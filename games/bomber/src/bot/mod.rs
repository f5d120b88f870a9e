//! Bots. A search makes a plan off the tick, and `keys` follows it while it still looks safe.

mod danger;
mod plan;

use danger::Threat;
use plan::{Plan, Question};

use super::state::blast;
use super::{Cell, Direction, Powers, State, Tile, View, Walker};
use kickabout_game::{
    BotSearch, Keys, Level, Point, RealtimeBot, RealtimeGame, RealtimeView, Rng, Seat,
};

/// A plan that took longer than this has lost its timing.
const LATE_TICKS: u16 = 6;
/// Rivals move and walls close, so a plan is renewed this often.
const RENEW_TICKS: u16 = 60;
/// The wait between plans that say to stay.
const IDLE_TICKS: u16 = 12;

#[derive(Clone, Copy)]
struct Skill {
    /// Ticks kept in hand around a flame.
    margin: i32,
    /// Ticks that it stands at a goal before it thinks again.
    pause: u16,
    /// Ticks before it notices a rival's bomb.
    reaction: u8,
    /// The worth of being a tile nearer to a rival, and of a bomb that reaches one.
    chase: i32,
    attack: i32,
    /// The most that chance adds to a place's worth.
    whim: u32,
    /// Up to this many tiles, a longer walk is the better one.
    roam: i32,
    /// Whether it keeps out of dead ends near a rival, and shuts in a rival who does not.
    is_cunning: bool,
}

impl Skill {
    const EASY: Skill = Skill {
        margin: 4,
        pause: 40,
        reaction: 95,
        chase: 1,
        attack: 15,
        whim: 24,
        roam: 0,
        is_cunning: false,
    };
    const NORMAL: Skill =
        Skill { margin: 6, pause: 14, reaction: 45, chase: 3, attack: 35, whim: 10, ..Self::EASY };
    const HARD: Skill =
        Skill { margin: 8, pause: 0, reaction: 0, whim: 5, is_cunning: true, ..Self::NORMAL };
    const AT_A_SCREEN: Skill =
        Skill { margin: 20, pause: 12, reaction: 12, chase: 0, attack: 0, roam: 6, ..Self::NORMAL };
}

pub struct Bot {
    seat: Seat,
    rng: Rng,
    skill: Skill,
    /// A stand-in for a person runs on no server's tick, so it searches by itself.
    plans_at_once: bool,
    threats: Vec<Threat>,
    plan: Plan,
    /// Whether the plan has yet to be compared with a view.
    is_plan_new: bool,
    /// Whether the plan's timing holds. If not, the bot keeps out of every bomb's lines.
    trusts_plan: bool,
    wants_plan: bool,
    ticks_stood: u16,
}

impl Bot {
    fn with(skill: Skill, plans_at_once: bool, seat: Seat, rng: Rng) -> Bot {
        Bot {
            seat,
            rng,
            skill,
            plans_at_once,
            threats: Vec::new(),
            plan: Plan::default(),
            is_plan_new: false,
            trusts_plan: false,
            wants_plan: false,
            ticks_stood: 0,
        }
    }

    /// A view does not say how far a bomb reaches, so that is judged by who stood by it.
    fn watch_bombs(&mut self, view: &View, own_tile: Tile) {
        self.threats.retain(|threat| matches!(view.cell(threat.tile), Cell::Bomb(_)));
        // Counting is much quicker than placing, and most ticks bring no new bomb.
        let is_bomb = |cell: &Cell| matches!(cell, Cell::Bomb(_));
        if view.cells.iter().filter(|cell| is_bomb(cell)).count() == self.threats.len() {
            return;
        }
        for (index, _) in (0..).zip(&view.cells).filter(|(_, cell)| is_bomb(cell)) {
            let window = view.window;
            let (x, y) =
                (window.left + index % window.columns, window.top + index / window.columns);
            let tile = Tile { x, y };
            if self.threats.iter().all(|threat| threat.tile != tile) {
                let is_by = |walker: Walker| walker.tile().distance(tile) <= 1;
                let by = view.seats.iter().filter(|known| known.walker.is_some_and(is_by));
                let flame = by.map(|known| known.flame).max().unwrap_or(Powers::MOST.flame);
                self.threats.push(Threat { tile, flame, is_own: tile == own_tile });
            }
        }
    }

    /// The bombs that it has had time to notice.
    fn noticed(&self, view: &View) -> impl Iterator<Item = Threat> {
        let newest = super::FUSE_TICKS - self.skill.reaction;
        self.threats.iter().copied().filter(move |threat| {
            threat.is_own || matches!(view.cell(threat.tile), Cell::Bomb(fuse) if fuse <= newest)
        })
    }

    fn is_threatened(&self, view: &View, tile: Tile) -> bool {
        let reaches = |bomb: Threat| {
            (bomb.tile.x == tile.x || bomb.tile.y == tile.y)
                && (bomb.tile == tile
                    || blast(bomb.tile, bomb.flame, |at| view.cell(at)).any(|at| at == tile))
        };
        matches!(view.cell(tile), Cell::Flame(_)) || self.noticed(view).any(reaches)
    }

    fn question(&mut self, view: &View) -> Option<Question> {
        let walker = view.walker(self.seat).filter(|_| self.wants_plan)?;
        self.wants_plan = false;
        Some(Question {
            view: view.clone(),
            walker,
            threats: self.noticed(view).collect(),
            skill: self.skill,
            old_goal: self.plan.route.first().copied().filter(|&goal| goal != walker.tile()),
            seed: self.rng.seed(),
        })
    }

    /// Drops the tiles already passed, and the trust in a plan that events have overtaken.
    fn check_plan(&mut self, view: &View, tile: Tile) {
        let age = view.progress.age.saturating_sub(self.plan.age);
        let is_known = |bomb: Threat| self.plan.threats.iter().any(|old| old.tile == bomb.tile);
        let is_surprised = !self.noticed(view).all(is_known);
        if std::mem::take(&mut self.is_plan_new) {
            self.trusts_plan = age <= LATE_TICKS || self.threats.is_empty();
            self.plan.bombs &= self.plan.route.last() == Some(&tile);
            self.ticks_stood = 0;
        }
        let place = self.plan.route.iter().position(|&on_route| on_route == tile);
        let place = place.filter(|_| self.plan.round == view.progress.round);
        self.plan.route.truncate(place.map_or(0, |place| place + 1));
        self.trusts_plan &= !is_surprised && place.is_some();

        let has_stayed = age <= self.ticks_stood + LATE_TICKS;
        let pause = if has_stayed { self.skill.pause.max(IDLE_TICKS) } else { self.skill.pause };
        let is_due =
            if self.ticks_stood > 0 { self.ticks_stood > pause } else { age > RENEW_TICKS };
        self.wants_plan = !self.trusts_plan || is_due;
    }

    fn follow(&mut self, view: &View, walker: Walker) -> Keys {
        let tile = walker.tile();
        let next = self.plan.route.iter().rev().nth(1).copied();
        let way = Direction::ALL.into_iter().find(|&way| Some(tile.towards(way, 1)) == next);
        let bombs = std::mem::take(&mut self.plan.bombs) && self.trusts_plan;
        let Some((way, next)) = way.zip(next) else {
            if !self.trusts_plan && self.is_threatened(view, tile) {
                return self.dodge(view, tile);
            }
            if walker.past_middle(walker.facing) < 0 && walker.is_walking() {
                return walker.facing.key();
            }
            self.ticks_stood = self.ticks_stood.saturating_add(1);
            return Keys::NONE;
        };
        let is_stopped = match view.cell(next) {
            Cell::Flame(_) => walker.past_middle(way) > 0,
            cell => !cell.is_open(),
        };
        if is_stopped {
            self.trusts_plan = false;
            return Keys::NONE;
        }
        if !self.trusts_plan && self.is_threatened(view, next) {
            return if self.is_threatened(view, tile) {
                self.dodge(view, tile)
            } else {
                Keys::NONE
            };
        }
        if bombs { way.key() | Keys::ACTION } else { way.key() }
    }

    /// Without a plan: the shortest straight run to a shelter, or to a turning into one.
    fn dodge(&self, view: &View, from: Tile) -> Keys {
        let is_clear = |tile: &Tile| matches!(view.cell(*tile), Cell::Floor | Cell::Power(_));
        let is_shelter = |tile: Tile| is_clear(&tile) && !self.is_threatened(view, tile);
        let steps = |way: Direction| {
            let run = (1..=Powers::MOST.flame.into()).map(|tiles| from.towards(way, tiles));
            (0..).zip(run.take_while(is_clear)).find_map(|(steps, tile)| {
                let has_turning =
                    || Direction::ALL.iter().any(|&to| is_shelter(tile.towards(to, 1)));
                if is_shelter(tile) { Some(steps) } else { has_turning().then_some(steps + 1) }
            })
        };
        let runs = Direction::ALL.into_iter().filter_map(|way| Some((steps(way)?, way)));
        runs.min_by_key(|&(steps, _): &(u8, _)| steps).map_or(Keys::NONE, |(_, way)| way.key())
    }
}

impl RealtimeBot<State> for Bot {
    type Plan = Plan;

    fn new(level: Level, seat: Seat, rng: Rng) -> Bot {
        let skill = match level {
            Level::Easy => Skill::EASY,
            Level::Normal => Skill::NORMAL,
            Level::Hard => Skill::HARD,
        };
        Bot::with(skill, false, seat, rng)
    }

    fn input(&mut self, view: &View) -> Keys {
        let Some(walker) = view.walker(self.seat).filter(|_| view.is_live(self.seat)) else {
            self.wants_plan = false;
            return Keys::NONE;
        };
        self.watch_bombs(view, walker.tile());
        self.check_plan(view, walker.tile());
        if let Some(question) = self.plans_at_once.then(|| self.question(view)).flatten() {
            self.adopt(question.answer());
            self.check_plan(view, walker.tile());
            self.wants_plan = false;
        }
        self.follow(view, walker)
    }

    fn search(&mut self, view: &View) -> Option<BotSearch<Plan>> {
        let question = self.question(view)?;
        Some(Box::new(move || question.answer()))
    }

    fn adopt(&mut self, plan: Plan) {
        self.plan = plan;
        self.is_plan_new = true;
    }

    fn at_a_screen(seat: Seat, rng: Rng) -> Bot {
        Bot::with(Skill::AT_A_SCREEN, true, seat, rng)
    }

    fn imagine(&self, view: &mut View, _ball: Option<Point>, keys_in_flight: &[Keys]) {
        keys_in_flight.iter().for_each(|&keys| State::guess(view, Some((self.seat, keys))));
    }
}
