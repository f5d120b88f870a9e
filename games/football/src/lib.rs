//! Paper soccer for two.

mod bot;
mod pitch;
mod search;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use pitch::Spot;
use pitch::{Landing, Pitch};

use kickabout_game::{Game, Level, Rng, Rules, Seat, Setup, Stage, TurnGame};

pub const GAME: Game = Game::turns::<State>();

#[cfg(target_arch = "wasm32")]
kickabout_wasm::export!(GAME);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "FootballAction")]
pub struct Action {
    pub to: Spot,
}

/// One line. It starts where the one before it ended, and the first at the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FootballStep")]
pub struct Step {
    pub to: Spot,
    pub seat: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "FootballFinish")]
pub enum Finish {
    Goal,
    OwnGoal,
    Stuck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FootballEnding")]
pub struct Ending {
    pub winner: Seat,
    pub by: Finish,
}

/// The same for every seat: nothing in this game is hidden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FootballView")]
pub struct View {
    pub ball: Spot,
    pub path: Vec<Step>,
    /// Whoever drew the last line must step again.
    pub bounce: bool,
    pub ending: Option<Ending>,
}

impl View {
    fn mover(&self) -> Seat {
        self.path.last().map_or(0, |last| if self.bounce { last.seat } else { 1 - last.seat })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct State {
    /// It follows from the path.
    #[serde(skip)]
    pitch: Pitch,
    view: View,
}

impl Default for State {
    fn default() -> State {
        let pitch = Pitch::new();
        State { pitch, view: View { ball: pitch.ball, path: vec![], bounce: false, ending: None } }
    }
}

impl State {
    pub fn mover(&self) -> Option<Seat> {
        self.view.ending.is_none().then(|| self.view.mover())
    }

    pub fn actions(&self) -> Vec<Action> {
        // No line leads out of a goal or a dead end, so this is empty once the match is over.
        self.pitch.exits().map(|(_, to)| Action { to }).collect()
    }

    /// `None`, with nothing changed, if there is no such step.
    pub fn play(&mut self, &Action { to }: &Action) -> Option<()> {
        let seat = self.view.mover();
        let landing = self.pitch.step_to(to)?;
        self.view.ball = to;
        self.view.path.push(Step { to, seat });
        self.view.bounce = landing == Landing::Bounce;
        self.view.ending = match landing {
            Landing::Rest | Landing::Bounce => None,
            Landing::Stuck => Some(Ending { winner: 1 - seat, by: Finish::Stuck }),
            Landing::GoalFor(winner) if winner == seat => Some(Ending { winner, by: Finish::Goal }),
            Landing::GoalFor(winner) => Some(Ending { winner, by: Finish::OwnGoal }),
        };
        Some(())
    }
}

impl Rules for State {
    const ID: &str = "football";
    const CONSTANTS: &[(&str, f32)] =
        &[("half_width", pitch::HALF_WIDTH as f32), ("half_length", pitch::HALF_LENGTH as f32)];

    fn start(_setup: &Setup) -> State {
        State::default()
    }

    fn scores(&self) -> Vec<u32> {
        let winner = self.view.ending.map(|ending| ending.winner);
        (0..2).map(|seat| u32::from(winner == Some(seat))).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.view.ending.map(|ending| vec![ending.winner])
    }

    fn write_state(&self, out: &mut Vec<u8>) {
        out.extend(self.view.path.iter().flat_map(|step| step.to.map(i8::cast_unsigned)));
    }
}

impl TurnGame for State {
    type Action = Action;
    type View = View;

    fn to_move(&self) -> Vec<Seat> {
        self.mover().into_iter().collect()
    }

    fn legal(&self, _: Seat) -> Vec<Action> {
        self.actions()
    }

    fn apply(&mut self, _: Seat, action: &Action) {
        self.play(action);
    }

    fn view(&self, _seat: Option<Seat>) -> View {
        self.view.clone()
    }

    fn stage(&self) -> Stage {
        if self.view.bounce { Stage::MidTurn } else { Stage::Turn }
    }

    fn bot(view: &View, legal: &[Action], level: Level, rng: &mut Rng) -> usize {
        place(legal, bot::step(view, level, rng))
    }

    fn plain_move(view: &View, legal: &[Action]) -> usize {
        place(legal, bot::plain_step(view))
    }
}

fn place(legal: &[Action], to: Option<Spot>) -> usize {
    legal.iter().position(|action| Some(action.to) == to).unwrap_or(0)
}
