//! Barge your rival off a floe that is melting. Units are pixels and ticks, from its middle.

use kickabout::{Game, Level, OptionSpec, Point, Rng, Rules, Seat, Setup, SimpleRealtime, Stick};
use serde::{Deserialize, Serialize};

kickabout::game!(Game::simple_realtime::<State>());

const POINTS: OptionSpec = OptionSpec::range("points", 1..=9, 3);
const FLOE_RADIUS: f32 = 250.0;
const MELT: f32 = 0.12;
const PLAYER_RADIUS: f32 = 30.0;
const PUSH: f32 = 0.3;
/// The share of its speed that a player keeps in each tick.
const SLIDE: f32 = 0.93;
const DASH_SPEED: f32 = 7.0;
const DASH_TICKS: u8 = 70;
const PAUSE_TICKS: u8 = 90;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Player {
    pub place: Point,
    pub speed: Point,
    /// Ticks until the next dash.
    pub rest: u8,
    pub score: u32,
    pub has_fallen: bool,
}

/// Every page is sent all of this, as its view.
#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub players: [Player; 2],
    pub radius: f32,
    /// Ticks for which nobody moves: before a round, and after a fall.
    pub pause: u8,
    round: u8,
    points: u32,
}

impl State {
    fn begin_round(&mut self) {
        for (player, x) in self.players.iter_mut().zip([-120.0, 120.0]) {
            *player =
                Player { place: Point { x, y: 0.0 }, score: player.score, ..Player::default() };
        }
        (self.radius, self.pause, self.round) =
            (FLOE_RADIUS, PAUSE_TICKS, self.round.wrapping_add(1));
    }

    fn collide(&mut self) {
        let [one, other] = &mut self.players;
        let apart = other.place - one.place;
        let (overlap, way) = (2.0 * PLAYER_RADIUS - apart.length(), apart.direction());
        if overlap > 0.0 {
            let blow = way * (one.speed - other.speed).dot(way).max(0.0);
            (one.speed, other.speed) = (one.speed - blow, other.speed + blow);
            one.place = one.place - way * (overlap / 2.0);
            other.place = other.place + way * (overlap / 2.0);
        }
    }
}

impl Player {
    fn steer(&mut self, stick: Stick) {
        self.rest = self.rest.saturating_sub(1);
        self.speed = self.speed * SLIDE + stick.push() * PUSH;
        if stick.button() && self.rest == 0 && self.speed != Point::default() {
            (self.speed, self.rest) =
                (self.speed + self.speed.direction() * DASH_SPEED, DASH_TICKS);
        }
        // Or it would creep for ever.
        if self.speed.length() < PUSH / 8.0 {
            self.speed = Point::default();
        }
        self.place = self.place + self.speed;
    }
}

impl Rules for State {
    const ID: &str = "demo-realtime";
    const OPTIONS: &[OptionSpec] = &[POINTS];
    const CONSTANTS: &[(&str, f32)] = &[("player_radius", PLAYER_RADIUS), ("slide", SLIDE)];

    fn start(setup: &Setup) -> State {
        let points = POINTS.number(&setup.options);
        let mut state =
            State { players: Default::default(), radius: 0.0, pause: 0, round: 0, points };
        state.begin_round();
        state
    }

    fn scores(&self) -> Vec<u32> {
        self.players.iter().map(|player| player.score).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        let winner = self.players.iter().position(|player| player.score >= self.points)?;
        (self.pause == 0).then(|| vec![winner as Seat])
    }
}

impl SimpleRealtime for State {
    type Input = Stick;

    fn step(&mut self, sticks: &[Stick]) {
        if self.pause > 0 {
            self.pause -= 1;
            return;
        }
        if self.players.iter().any(|player| player.has_fallen) {
            return self.begin_round();
        }
        self.radius -= MELT;
        self.players.iter_mut().zip(sticks).for_each(|(player, &stick)| player.steer(stick));
        self.collide();
        // If both go over the edge at once, the one who is further out falls.
        let [first, second] = self.players.map(|player| player.place.length());
        if first.max(second) > self.radius {
            let loser = usize::from(second > first);
            self.players[loser].has_fallen = true;
            self.players[1 - loser].score += 1;
            self.pause = PAUSE_TICKS;
        }
    }

    fn places(&self) -> Vec<Option<Point>> {
        self.players.iter().map(|player| Some(player.place)).collect()
    }

    fn is_live(&self, _: Seat) -> bool {
        self.pause == 0
    }

    fn scene(&self) -> u8 {
        self.round
    }

    /// It goes for its rival, unless it is sliding towards the edge.
    fn bot(&self, seat: Seat, _: Level, rng: &mut Rng) -> Stick {
        let [own, rival] = [seat, 1 - seat].map(|seat| self.players[usize::from(seat)]);
        let (ahead, to_rival) = (own.place + own.speed * 16.0, rival.place - own.place);
        if ahead.length() > self.radius - PLAYER_RADIUS {
            return Stick::new(ahead.direction() * -1.0, false);
        }
        let wobble = Point { x: rng.unit() - 0.5, y: rng.unit() - 0.5 };
        let is_lined_up = to_rival.length() < 100.0 && own.speed.dot(to_rival.direction()) > 2.0;
        Stick::new(to_rival.direction() + wobble, is_lined_up)
    }
}
