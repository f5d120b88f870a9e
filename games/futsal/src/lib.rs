//! Football seen from above, for one to six a side.

mod bot;
mod disc;
mod pack;
mod pitch;
mod rules;
mod state;

pub use bot::Bot;
pub use disc::Disc;
pub use pitch::Pitch;
pub use rules::{DEAD_TICKS, GOLDEN_TICKS};
pub use state::{Leg, Phase, Player, State};

use kickabout_game::bytes::Reader;
use std::ops::RangeInclusive;

use kickabout_game::{
    BallGame, Extras, Game, OptionSpec, Options, Point, RealtimeGame, RealtimeView, Rules,
    SNAPSHOT_RATE, Seat, Setup, Stick, Touches,
};

pub const GAME: Game = Game::realtime::<State>();

#[cfg(target_arch = "wasm32")]
kickabout_wasm::export!(GAME);

const MOST_A_SIDE: u8 = 6;
const TEAM_SIZE: OptionSpec = OptionSpec::range("team_size", 1..=MOST_A_SIDE as u32, 2);
const GOALS: OptionSpec = OptionSpec::range("goals", 1..=10, 3);
const MINUTES: OptionSpec = OptionSpec::range("minutes", 1..=10, 3);

impl Rules for State {
    const ID: &str = "futsal";
    const OPTIONS: &[OptionSpec] = &[TEAM_SIZE, GOALS, MINUTES, SNAPSHOT_RATE];
    const CONSTANTS: &[(&str, f32)] = rules::CONSTANTS;

    fn seats(options: &Options) -> RangeInclusive<u8> {
        let seats = 2 * TEAM_SIZE.number(options) as u8;
        seats..=seats
    }

    fn teams(_options: &Options) -> u8 {
        2
    }

    fn start(Setup { options, teams, .. }: &Setup) -> State {
        State::new(teams, GOALS.number(options) as u8, MINUTES.number(options) as u16)
    }

    fn scores(&self) -> Vec<u32> {
        self.players.iter().map(|it| self.scores[usize::from(it.team)].into()).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        let winners = (0..).zip(&self.players).filter(|(_, it)| Some(it.team) == self.leader());
        (self.phase == Phase::Over).then(|| winners.map(|(seat, _)| seat).collect())
    }

    fn write_state(&self, out: &mut Vec<u8>) {
        pack::pack(self, out);
    }
}

impl RealtimeGame for State {
    type Input = Stick;
    type View = State;
    type Bot = Bot;

    const EXTRAS: Extras<State> = Extras::NONE.with_ball();

    fn step(&mut self, sticks: &[Stick]) {
        self.players.iter_mut().zip(sticks).for_each(|(player, &stick)| player.stick = stick);
        self.tick();
    }

    fn view(&self, _seat: Seat) -> State {
        self.clone()
    }

    fn guess(view: &mut State, own: Option<(Seat, Stick)>) {
        if let Some((seat, stick)) = own
            && let Some(player) = view.players.get_mut(usize::from(seat))
        {
            player.stick = stick;
        }
        // Only the server gives a goal or a new ball, so these phases wait on their last tick.
        if matches!(view.phase, Phase::Dead | Phase::Replay) {
            view.timer = view.timer.max(2);
        }
        view.tick();
    }
}

impl BallGame for State {
    fn ball(view: &State) -> Point {
        view.ball.place()
    }

    /// Only kicks count: a dribble touches the ball all the time.
    fn touches(view: &State, seat: Seat) -> Touches {
        view.players.get(usize::from(seat)).map_or_else(Touches::default, |player| Touches {
            count: player.kicks,
            ticks_ago: (player.cooldown > 0)
                .then(|| rules::KICK_TICKS.saturating_sub(player.cooldown)),
        })
    }

    fn take_ball(&mut self, from: &State) {
        if from.players.len() == self.players.len() {
            let players = self.players.iter().zip(&from.players);
            let players = players.map(|(own, &theirs)| Player { disc: own.disc, ..theirs });
            *self = State { players: players.collect(), ..*from };
        }
    }
}

impl RealtimeView for State {
    fn pack(&self, out: &mut Vec<u8>) {
        pack::pack(self, out);
    }

    fn unpack(bytes: &mut Reader) -> Option<State> {
        pack::unpack(bytes)
    }

    fn scores(&self) -> Vec<u32> {
        Rules::scores(self)
    }

    fn players(&self) -> Vec<Option<Point>> {
        self.players.iter().map(|player| Some(player.disc.place())).collect()
    }

    fn is_live(&self, seat: Seat) -> bool {
        usize::from(seat) < self.players.len() && self.phase.players_obey()
    }

    fn scene(&self) -> u8 {
        self.kick_offs
    }
}
